import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { readContent } from "../snapshots/file-state.js";

const MAX_BYTES = 10_000_000;

/** A text that changes with a commit, a reset or a switch of branch. It is read from git's files: no program starts. */
export function gitHead(folder: string): string {
  const folders = gitFolders(folder);
  if (!folders) return "";
  const { own, common } = folders;
  const head = textOf(join(own, "HEAD"));
  const branch = /^ref: (refs\/.+)/.exec(head)?.[1];
  if (!branch) return head;
  const packed = (): string | undefined =>
    textOf(join(common, "packed-refs"))
      .split("\n")
      .find((line) => line.endsWith(` ${branch}`))
      ?.split(" ")[0];
  return `${branch} ${textOf(join(common, branch)) || packed()}`;
}

/** The commits that git's stash holds. */
export function gitStashes(folder: string): string[] {
  const common = gitFolders(folder)?.common;
  const log = common ? textOf(join(common, "logs", "refs", "stash")) : "";
  return log.split("\n").flatMap((line) => line.split(" ")[1] ?? []);
}

function gitFolders(folder: string): { own: string; common: string } | undefined {
  const dotGit = join(folder, ".git");
  if (!existsSync(dotGit)) return dirname(folder) === folder ? undefined : gitFolders(dirname(folder));
  // In a linked worktree, `.git` is a file that names the real folder, and the branches lie in yet another.
  const own = resolve(folder, /^gitdir: *(.+)/.exec(textOf(dotGit))?.[1] ?? ".git");
  return { own, common: resolve(own, textOf(join(own, "commondir"))) };
}

function textOf(path: string): string {
  return readContent(path, "file", MAX_BYTES)?.toString().trim() ?? "";
}
