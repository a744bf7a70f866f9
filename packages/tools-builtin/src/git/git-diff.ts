import { AgentError, type Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import { MAX_OUTPUT, reading } from "./reading.js";
import type { Repository } from "./repository.js";

interface Args {
  path?: string;
  staged?: boolean;
  ref?: string;
}

const FLAGS = [
  "--no-ext-diff",
  "--no-textconv",
  "--no-color",
  "--relative",
  "--ignore-submodules=dirty",
  "--submodule=short",
];
const MAX_NAME_CHARACTERS = 10_000_000;
const MAX_UNSHOWN_NAMES = 50;

export const GitDiffTool: Tool = builtinTool<Args>({
  name: "git_diff",
  description: "Show unstaged or staged changes, or those against a ref.",
  risk: "read",
  kind: "read",
  traits: { needsProcesses: true },
  properties: { path: { type: "string" }, staged: { type: "boolean" }, ref: { type: "string" } },
  required: [],
  aliases: { file_path: "path", cached: "staged" },
  targets: ({ path = "." }) => [{ kind: "path", path, write: false }],
  execute: reading(true, diff),
});

async function diff({ read, pathspec, hidden, hasCommits }: Repository, { staged, ref = "" }: Args): Promise<string> {
  const refs = ref.split(/\s+/).filter(Boolean);
  // A leading dash makes an option, and a colon names a file that `path` was not checked for.
  if (refs.length > 2 || ref.length > 500 || refs.some((name) => /^-|[:\0]/.test(name))) {
    throw new AgentError(
      "invalid_ref",
      "`ref` is a commit, a branch or a range, such as HEAD~2 or main...HEAD. Correct it.",
    );
  }
  if (!hasCommits && ref.includes("HEAD")) return "There are no commits yet. Leave out `ref`.";
  const command = ["diff", ...FLAGS, ...(staged ? ["--cached"] : []), ...refs];
  const names = await read(
    [...command, "--name-only", "--no-renames", "-z", "--", pathspec],
    "\0",
    MAX_NAME_CHARACTERS,
  );
  if (names.more) throw new AgentError("too_large", "Too many files differ. Name a smaller path.");
  const excluded = names.records.filter(hidden).map((name) => `:(exclude,literal)${name}`);
  const prefixes = ["--src-prefix=a/", "--dst-prefix=b/"];
  const { records, more } = await read([...command, ...prefixes, "--", pathspec, ...excluded], "\n", MAX_OUTPUT);
  const text = records.join("\n");
  if (!more)
    return (
      text || (staged || ref ? "No changes." : "No unstaged changes. git_status lists staged and untracked files.")
    );
  const unshown = names.records
    .filter((name) => !hidden(name) && !text.includes(` b/${name}\n`))
    .slice(0, MAX_UNSHOWN_NAMES);
  return `${text}\n[The diff goes on. Ask for one path at a time.${unshown.length > 0 ? ` Not shown: ${unshown.join(", ")}` : ""}]`;
}
