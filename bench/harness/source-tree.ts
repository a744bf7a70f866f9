import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CACHE } from "./folders.js";

const FILES_IN_FOLDER = 20;
const FOLDERS_IN_PACKAGE = 50;

export function sourceFile(index: number): string {
  const folder = Math.floor(index / FILES_IN_FOLDER);
  return `package-${Math.floor(folder / FOLDERS_IN_PACKAGE)}/module-${folder}/file-${index}.ts`;
}

/** A folder of small source files, 20 to a folder, kept between runs. `finish` runs once, when it is new. */
export function sourceTree(count: number, finish?: (folder: string) => void): string {
  const folder = join(CACHE, `tree-${count}`);
  if (existsSync(folder)) return folder;
  const draft = `${folder}.draft`;
  rmSync(draft, { recursive: true, force: true });
  for (let index = 0; index < count; index++) {
    const path = join(draft, sourceFile(index));
    if (index % FILES_IN_FOLDER === 0) mkdirSync(join(path, ".."), { recursive: true });
    writeFileSync(
      path,
      Array.from({ length: 30 }, (_, line) => `export const value_${index}_${line} = ${line};\n`).join(""),
    );
  }
  writeFileSync(join(draft, ".gitignore"), "node_modules/\ndist/\n*.log\n");
  finish?.(draft);
  renameSync(draft, folder);
  return folder;
}
