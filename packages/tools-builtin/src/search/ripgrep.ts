import { dirname } from "node:path";
import { AgentError } from "@zq/core";
import { type RecordOptions, type RecordsEnd, readRecords } from "../process/read-records.js";
import { ripgrepPath } from "../process/ripgrep-path.js";
import { repositoryOf, type SearchScope } from "./search-scope.js";

/** Runs ripgrep over a scope, or over some `paths` in it. Resolves to undefined if it cannot be started here. */
export async function ripgrep(
  scope: SearchScope,
  flags: string[],
  output: Omit<RecordOptions, "timeoutMs">,
  paths = [scope.start],
): Promise<RecordsEnd | undefined> {
  const { start, context, nameGlobs } = scope;
  if (context?.host.spawn === false) return undefined;
  // --glob would bring ignored files back. A file type only narrows, and `scope.wanted` has the last word.
  const narrows = nameGlobs.length > 0 && nameGlobs.every((glob) => !/[:[{}\\]|\*\*/.test(glob));
  const types = narrows ? [...nameGlobs.map((glob) => `--type-add=wanted:${glob}`), "--type=wanted"] : [];
  // In a repository the flag would also let in the rules of the folders above it.
  const outsideGit = repositoryOf(start) ? [] : ["--no-require-git"];
  const fixed = ["--no-config", "--no-messages", "--null", "--hidden", "--glob=!.git"];
  const args = [...fixed, ...outsideGit, ...types, ...flags, "--", ...paths];
  let end: RecordsEnd;
  try {
    const command = await ripgrepPath();
    if (!command) return undefined;
    const cwd = context?.workspace ?? dirname(start);
    end = await readRecords({ command, args, cwd }, { ...output, timeoutMs: scope.deadline - Date.now() }, context);
  } catch {
    return undefined;
  }
  if (end.stopped || end.code === 0) return end;
  if (end.code === 2 && /regex|pattern|not allowed/i.test(end.stderr)) {
    const reason = end.stderr.includes("not allowed")
      ? "A pattern matches within one line."
      : end.stderr.replace(/^rg: /, "");
    throw new AgentError(
      "invalid_pattern",
      `Invalid pattern. ${reason}\nEscape characters such as ( [ { with a backslash.`,
    );
  }
  // A sandbox that cannot start it ends with the same status as a search that finds nothing.
  const itsOwn = (end.code === 1 || end.code === 2) && (end.stderr === "" || end.stderr.startsWith("rg:"));
  return itsOwn ? end : undefined;
}
