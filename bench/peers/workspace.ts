import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../harness/folders.js";

const FILES = 521;

export function fileOf(step: number): string {
  return `src/file-${step % FILES}.js`;
}

/** A text that only the file of this step contains. */
export function markOf(step: number): string {
  return `value_${step % FILES}_0`;
}

/** A git repository of small files, about 1 KB each. */
export function createWorkspace(): string {
  const cwd = scratchFolder();
  mkdirSync(join(cwd, "src"));
  for (let file = 0; file < FILES; file++) {
    const lines = Array.from({ length: 30 }, (_, line) => `export const value_${file}_${line} = ${line};\n`);
    writeFileSync(join(cwd, fileOf(file)), lines.join(""));
  }
  const identity = ["-c", "user.name=bench", "-c", "user.email=bench@example.com"];
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    [...identity, "commit", "-qm", "Start"],
  ])
    execFileSync("git", args, { cwd });
  return cwd;
}
