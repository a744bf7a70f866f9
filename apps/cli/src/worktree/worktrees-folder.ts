import { join, resolve } from "node:path";
import { isInside, realOrSame } from "@zq/host";
import { defaultDataDir } from "@zq/runtime";

/** Holds a folder for each repository, and in that one for each of its worktrees. */
export function worktreesFolder(): string {
  return realOrSame(join(defaultDataDir(process.env), "worktrees"));
}

/** Whether a run asks for a worktree, or starts in one of ours, as a resumed session may. */
export function needsWorktree({ worktree }: { worktree?: string }, workspace: string | undefined): boolean {
  return worktree !== undefined || isInside(worktreesFolder(), realOrSame(resolve(workspace || ".")));
}
