import {
  copyFileSync,
  existsSync,
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  utimesSync,
} from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { writeWhole } from "@zq/host";
import type { Changes } from "../recording/turn-record.js";
import type { State } from "../snapshots/file-state.js";
import { Layout } from "./layout.js";

/** Moves a workspace's checkpoints of version 1 into its present store. Cut short, it can be run again. */
export function upgradeStore(layout: Layout): void {
  const old = new Layout(layout.dataDir, layout.workspace, 1);
  if (!existsSync(old.store)) return;
  copyStore(old, layout);
  rmSync(old.store, { recursive: true, force: true });
}

/** Copies the checkpoints that were made at another path. The old store stays, until it is pruned as idle. */
export function adoptWorkspace(layout: Layout, oldPath: string): void {
  for (const version of [1, 2] as const) copyStore(new Layout(layout.dataDir, oldPath, version), layout);
}

/** It replaces nothing that is there. */
function copyStore(from: Layout, to: Layout): void {
  if (!existsSync(from.store)) return;
  const found = readdirSync(from.store, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  for (const { parentPath, name } of found) {
    const source = join(parentPath, name);
    const convert = from.version === 1 ? converterOf(name) : undefined;
    const target = join(to.store, relative(from.store, source)) + (convert ? "l" : "");
    if (existsSync(target)) continue;
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    if (parentPath === from.packs) {
      linkOrCopy(source, target);
      continue;
    }
    const text = withPathsMoved(readFileSync(source, "utf8"), from.workspace, to.workspace);
    writeWhole(target, convert ? asLines(text, convert) : text, { mode: 0o600, durable: false });
    // A record's time says when to prune it, and until when its process lived.
    const { atime, mtime } = statSync(source);
    utimesSync(target, atime, mtime);
  }
}

function linkOrCopy(source: string, target: string): void {
  try {
    linkSync(source, target);
  } catch {
    copyFileSync(source, target);
  }
}

function withPathsMoved(json: string, from: string, to: string): string {
  const start = (folder: string): string => JSON.stringify(folder + sep).slice(0, -1);
  return json.replaceAll(start(from), () => start(to));
}

/** Version 1 rewrote one JSON object for each turn and recording. Version 2 appends lines. */
function converterOf(name: string): ((text: string) => object[]) | undefined {
  if (name === "open.json") return recordingLines;
  return /^\d+\.json$/.test(name) ? turnLines : undefined;
}

function asLines(text: string, convert: (text: string) => object[]): string {
  try {
    return convert(text)
      .map((line) => `${JSON.stringify(line)}\n`)
      .join("");
  } catch {
    // A power cut tore it. Its text stays, as a line that readers pass over.
    return `${text}\n`;
  }
}

function turnLines(text: string): object[] {
  const { changes, warnings }: { changes: Changes; warnings: string[] } = JSON.parse(text);
  return [
    ...Object.entries(changes).map(([path, change]) => ({ path, change })),
    ...warnings.map((warning) => ({ note: "warning", text: warning })),
  ];
}

function recordingLines(text: string): object[] {
  const saved: {
    turnSeq: number;
    started: number;
    roots: unknown;
    tree?: string;
    named: Record<string, State>;
    pending: string[];
  } = JSON.parse(text);
  const { turnSeq, started, roots, tree, named, pending } = saved;
  return [
    { type: "start", turnSeq, at: started },
    ...(tree ? [{ type: "snapshot", tree, at: started }] : []),
    ...Object.entries(named).map(([path, state]) => ({ type: "seen", path, state })),
    { type: "writing", paths: pending, roots },
    { type: "command", at: started },
  ];
}
