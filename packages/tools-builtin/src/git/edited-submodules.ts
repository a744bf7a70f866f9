import { existsSync } from "node:fs";
import { join } from "node:path";
import { AgentError, type ToolContext } from "@zq/core";
import { openRepository, type Repository } from "./repository.js";

const MAX_SUBMODULES = 20;
const MAX_INDEX_CHARACTERS = 50_000_000;

/**
 * A note for each submodule with changes inside it. Git's own look would run under the submodule's config, so each is
 * opened as a repository of its own, with the same guards.
 */
export async function editedSubmodules(repository: Repository, context?: ToolContext): Promise<string[]> {
  const { folder, prefix, pathspec, read, hidden } = repository;
  const top = join(folder, "../".repeat(prefix.split("/").length - 1));
  if (!existsSync(join(top, ".gitmodules"))) return [];
  const { records } = await read(["ls-files", "-z", "--stage", "--", pathspec], "\0", MAX_INDEX_CHARACTERS);
  const paths = records
    .flatMap((record) => /^160000 [^\t]*\t(.*)$/s.exec(record)?.[1] ?? [])
    .filter((path) => !hidden(path) && existsSync(join(folder, path, ".git")));

  const notes: string[] = [];
  for (const path of paths.slice(0, MAX_SUBMODULES)) {
    const state = await stateOf(join(folder, path), context);
    if (state) notes.push(`[The submodule ${JSON.stringify(path)} ${state}. Give it as the path to see inside.]`);
  }
  const left = paths.length - MAX_SUBMODULES;
  return left > 0 ? [...notes, `[${left} more submodules were not looked into.]`] : notes;
}

async function stateOf(path: string, context?: ToolContext): Promise<string | undefined> {
  try {
    const inner = await openRepository(path, true, context);
    const status = await inner?.read(["status", "--porcelain=v1", "-z", "--ignore-submodules=dirty"], "\0", 1);
    return status?.more ? "has changes" : undefined;
  } catch (error) {
    if (AgentError.is(error)) return "could not be looked into";
    throw error;
  }
}
