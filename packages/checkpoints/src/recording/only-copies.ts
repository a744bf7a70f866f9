import { lstatSync, type Stats } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { Target } from "@zq/core";
import { systemPath } from "@zq/host";
import type { FileState, State } from "../snapshots/file-state.js";
import { type Folder, lookUp, visitTree } from "../snapshots/tree.js";
import { tickOf } from "./author-of.js";

const MAX_WORDS = 200;
const MAX_WORD_LENGTH = 1024;

export interface Vanished {
  path: string;
  identity: string;
}

/**
 * Tells whether a file that has appeared is older than `since` and was in no checkpoint, as after `mv ~/report.pdf .`
 * or the renaming of an ignored file. Taking it away would delete its only copy.
 */
export function movedIn(
  before: Folder,
  named: Iterable<State>,
  since: number,
): (path: string, state: State) => boolean {
  const namedInodes = [...named].map((known) => known?.ino);
  let inodes: Set<number | undefined> | undefined;
  return (path, state) => {
    const stats = state?.kind === "file" ? statOf(path) : undefined;
    if (!stats || stats.ino !== state?.ino || stats.nlink > 1 || !isOlder(stats, since)) return false;
    inodes ??= new Set([...namedInodes, ...inodesIn(before)]);
    return !inodes.has(stats.ino);
  };
}

/**
 * Looks at the paths that a command names and that no snapshot covers. The function that it returns lists those that
 * have vanished since. They may live on in a new file, as after `gzip` or a move from another disk.
 */
export function watchUncovered(
  targets: readonly Target[],
  tree: Folder,
  root: string,
  since: number,
): () => Vanished[] {
  const paths = targets.flatMap((target) => {
    if (target.kind !== "command") return [];
    return wordsOf(target.command).map((word) =>
      resolve(target.cwd ?? root, word.replace(/^(~|\$HOME)(?=\/)/, homedir)),
    );
  });
  const present = paths.flatMap((path): Vanished[] => {
    const stats = statOf(path);
    const madeInTurn = stats && stats.birthtimeMs > 0 && !isOlder(stats, since);
    if (!stats || madeInTurn || lookUp(tree, root, path) !== undefined) return [];
    return [{ path, identity: identityOf({ ino: stats.ino, size: stats.size, mtime: stats.mtimeMs }) }];
  });
  return () => present.filter(({ path }) => !statOf(path));
}

/** What a renaming leaves as it is. */
export function identityOf({ ino, size, mtime }: Pick<FileState, "ino" | "size" | "mtime">): string {
  return `${ino} ${size} ${mtime}`;
}

function wordsOf(command: string): string[] {
  const words = command.slice(0, MAX_WORDS * MAX_WORD_LENGTH).match(/(?:\\.|'[^']*'|"[^"]*"|[^\s;&|<>()'"])+/g) ?? [];
  return words
    .slice(0, MAX_WORDS)
    .filter((word) => word.length <= MAX_WORD_LENGTH)
    .map((word) => word.replace(/\\(.)|['"]/g, "$1"));
}

function inodesIn(tree: Folder): number[] {
  const inodes: number[] = [];
  visitTree(tree, "", ({ entries }) => {
    for (const { ino } of entries) inodes.push(ino);
  });
  return inodes;
}

/** A file system that keeps no time of birth gives 0. */
function isOlder({ birthtimeMs }: Stats, since: number): boolean {
  return birthtimeMs > 0 && birthtimeMs < since - tickOf(birthtimeMs);
}

function statOf(path: string): Stats | undefined {
  try {
    return lstatSync(systemPath(path), { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}
