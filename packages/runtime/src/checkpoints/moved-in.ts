import { lstatSync } from "node:fs";
import type { State } from "./file-state.js";
import { type Folder, visitTree } from "./tree.js";

/**
 * Tells whether a file that a command put somewhere is older than `since` and was in no checkpoint, as after
 * `mv ~/report.pdf .` or the renaming of an ignored file. Taking it away would delete its only copy.
 */
export function movedIn(before: Folder, named: State[], since: number): (path: string, state: State) => boolean {
  let kept: Set<number | undefined> | undefined;
  return (path, state) => {
    if (state?.kind !== "file" || !isOlder(path, state.ino, since)) return false;
    if (!kept) {
      const inodes = new Set(named.map((known) => known?.ino));
      visitTree(before, "", ({ entries }) => {
        for (const { ino } of entries) inodes.add(ino);
      });
      kept = inodes;
    }
    return !kept.has(state.ino);
  };
}

function isOlder(path: string, inode: number, since: number): boolean {
  try {
    const { ino, nlink, birthtimeMs } = lstatSync(path);
    // A file system that keeps no time of birth gives 0.
    return ino === inode && nlink === 1 && birthtimeMs > 0 && birthtimeMs < since;
  } catch {
    return false;
  }
}
