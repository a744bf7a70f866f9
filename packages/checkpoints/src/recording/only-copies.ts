import { lstatSync, type Stats } from "node:fs";
import { systemPath } from "@zq/host";
import type { FileState, State } from "../snapshots/file-state.js";
import { type Folder, lookUp, visitTree } from "../snapshots/tree.js";
import { tickOf } from "./author-of.js";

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
export function watchUncovered(paths: readonly string[], tree: Folder, root: string, since: number): () => Vanished[] {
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
