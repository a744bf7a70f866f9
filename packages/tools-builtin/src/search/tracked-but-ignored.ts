import { lstatSync } from "node:fs";
import { join } from "node:path";
import { AgentError } from "@zq/core";
import { isInside, realOrSame } from "@zq/host";
import { repositoryOf, type SearchScope } from "./search-scope.js";

const MAX_NAME_CHARACTERS = 2_000_000;
const MAX_CACHED = 100;

/** By workspace and repository. Asking git costs more than a small search, and the answer seldom changes. */
const cache = new Map<string, { stamp: string; files: string[] }>();

/** The files of a scope that git tracks although an ignore rule covers them. A search by those rules misses them. */
export async function trackedButIgnored(scope: SearchScope): Promise<string[]> {
  const top = scope.isFolder && scope.context?.host.spawn !== false ? repositoryOf(scope.start) : undefined;
  if (!top) return [];
  const key = `${scope.workspace}\0${top}`;
  const stamp = stampOf(top);
  let known = cache.get(key);
  if (!stamp || known?.stamp !== stamp) {
    known = { stamp, files: await askGit(scope) };
    if (cache.size >= MAX_CACHED) cache.clear();
    cache.set(key, known);
  }
  // A link could lead the search out of the roots.
  return known.files.filter((file) => isInside(scope.start, file) && scope.wanted(file) && isPlainFile(file));
}

/** Empty for a linked worktree, whose index lies elsewhere. */
function stampOf(top: string): string {
  const git = lstatSync(join(top, ".git"), { throwIfNoEntry: false });
  if (!git?.isDirectory()) return "";
  const sources = [".git/index", ".gitignore"];
  return sources.map((name) => lstatSync(join(top, name), { throwIfNoEntry: false })?.ctimeMs).join();
}

function isPlainFile(file: string): boolean {
  try {
    return lstatSync(file).isFile() && realOrSame(file) === file;
  } catch {
    return false;
  }
}

async function askGit({ start, context }: SearchScope): Promise<string[]> {
  const { openRepository } = await import("../git/repository.js");
  try {
    const repository = await openRepository(start, false, context);
    if (!repository) return [];
    const command = ["ls-files", "-z", "--cached", "--ignored", "--exclude-standard"];
    const { records } = await repository.read(command, "\0", MAX_NAME_CHARACTERS);
    return [...new Set(records)].map((name) => join(repository.folder, name));
  } catch (error) {
    // Without a git that works here, no file counts as tracked.
    if (AgentError.is(error)) return [];
    throw error;
  }
}
