import { existsSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Root } from "@zq/core";

/** What git needs in a sandbox whose workspace lies in a linked worktree: all of that worktree, and its repository. */
export function worktreeRoots(workspace: string): Root[] {
  let top = workspace;
  while (!existsSync(join(top, ".git")) && top !== dirname(top)) top = dirname(top);
  const entry = join(top, ".git");
  if (!statSync(entry, { throwIfNoEntry: false })?.isFile()) return [];
  const own = resolve(top, /^gitdir: (.+)$/m.exec(readFileSync(entry, "utf8"))?.[1] ?? ".");
  if (basename(dirname(own)) !== "worktrees") return [];
  return [
    ...(top === workspace ? [] : [{ path: top, writable: false }]),
    { path: dirname(dirname(own)), writable: true },
  ];
}
