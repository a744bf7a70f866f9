import type { ToolContext } from "@zq/core";
import type { Repository } from "./repository.js";

/** The most characters of git's output in one result. */
export const MAX_OUTPUT = 60_000;

/** Makes a git tool's `execute`. With `files`, it may compare the work tree. */
export function reading<Args extends { path?: string }>(
  files: boolean,
  read: (repository: Repository, args: Args) => Promise<string>,
): (args: Args, context?: ToolContext) => Promise<string> {
  return async (args, context) => {
    const repository = await (await import("./repository.js")).openRepository(args.path ?? ".", files, context);
    return repository ? read(repository, args) : "This folder is not in a git repository.";
  };
}
