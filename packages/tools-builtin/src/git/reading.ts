import type { ToolContext } from "@zq/core";
import type { Repository } from "./repository.js";

/** The most characters of git's output in one result. */
export const MAX_OUTPUT = 60_000;

/** Makes a git tool's `execute`. `comparesFiles` says whether a call looks at the work tree. */
export function reading<Args extends { path?: string }>(
  comparesFiles: (args: Args) => boolean,
  read: (repository: Repository, args: Args, context?: ToolContext) => Promise<string>,
): (args: Args, context?: ToolContext) => Promise<string> {
  return async (args, context) => {
    const files = comparesFiles(args);
    const repository = await (await import("./repository.js")).openRepository(args.path ?? ".", files, context);
    if (!repository) return "This folder is not in a git repository.";
    const text = await read(repository, args, context);
    const notes = files ? await (await import("./edited-submodules.js")).editedSubmodules(repository, context) : [];
    if (notes.length === 0) return text;
    return [text.replace(/^No (unstaged )?changes\./m, "No $1changes outside submodules."), ...notes].join("\n");
  };
}
