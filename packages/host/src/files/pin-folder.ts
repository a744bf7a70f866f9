import { closeSync, constants, existsSync, mkdirSync, openSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { systemPath } from "./system-path.js";

let hasProc: boolean | undefined;

/**
 * Gives `use` a path that stays bound to this folder, whatever is renamed or swapped for a link meanwhile. `folder`
 * must be free of links. Node has no `openat`, so the binding is /proc/self/fd; without that, it is only checked once.
 */
export function pinFolder<T>(folder: string, use: (pinned: string) => T): T {
  hasProc ??= process.platform === "linux" && existsSync("/proc/self/fd");
  if (!hasProc) return realpathSync.native(folder) === folder ? use(folder) : swapped();
  const named = systemPath(folder);
  const fd = openSync(named, constants.O_RDONLY | constants.O_DIRECTORY);
  try {
    const pinned = `/proc/self/fd/${fd}`;
    const same =
      typeof named === "string" ? readlinkSync(pinned) === named : named.equals(readlinkSync(pinned, "buffer"));
    return same ? use(pinned) : swapped();
  } finally {
    closeSync(fd);
  }
}

/** Makes a folder and those above it, each inside its pinned parent. */
export function makeFolders(folder: string): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolders(dirname(folder));
  try {
    pinFolder(dirname(folder), (parent) => mkdirSync(join(parent, basename(folder))));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
}

function swapped(): never {
  throw Object.assign(new Error("The folder is behind a link"), { code: "ELOOP" });
}
