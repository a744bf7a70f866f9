import { realpathSync, statSync } from "node:fs";
import type { Root } from "@zq/core";
import { isInside } from "@zq/host";

/** How a path appears inside. A deeper mount overrules a shallower one, and of two at one path the later wins. */
export interface Mount {
  path: string;
  access: "write" | "read" | "hide";
  directory: boolean;
  /** A mount covers one inode, and lapses when the file is replaced from outside. Its number may be used again. */
  inode: string;
}

/** The mount for the real path, or none if nothing is there. */
export function mountOf(path: string, access: Mount["access"]): Mount[] {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) return [];
    const inode = `${stats.ino}@${stats.birthtimeMs}`;
    return [{ path: realpathSync.native(path), access, directory: stats.isDirectory(), inode }];
  } catch {
    // What we cannot reach, a confined command cannot reach either.
    return [];
  }
}

export function rootMounts(roots: readonly Root[]): Mount[] {
  const writable = roots.flatMap((root) => (root.writable ? mountOf(root.path, "write") : []));
  const readable = roots.flatMap((root) => (root.writable ? [] : mountOf(root.path, "read")));
  return [...readable, ...writable];
}

export function inMountOrder(mounts: readonly Mount[]): Mount[] {
  const last = new Map(mounts.map((mount) => [mount.path, mount]));
  return [...last.values()].sort((a, b) => a.path.length - b.path.length);
}

export function isNested({ path }: Root, roots: readonly Root[]): boolean {
  return roots.some((other) => other.writable && other.path !== path && isInside(other.path, path));
}
