import { AgentError, type ToolContext } from "@zq/core";
import type { Search } from "./grep-other-encodings.js";
import { type GrepArgs, MAX_COLUMNS, Matches } from "./matches.js";
import { ripgrep } from "./ripgrep.js";
import { type SearchScope, searchScope } from "./search-scope.js";
import { trackedButIgnored } from "./tracked-but-ignored.js";

const MAX_PATTERN_LENGTH = 10_000;
/** They go on one command line. */
const MAX_TRACKED_FILES = process.platform === "win32" ? 100 : 2000;
/** A pattern that names a character outside ASCII: as itself, by its code or by its class. */
const BEYOND_ASCII = /[^\0-\x7f]|\\[pPuUx]|\[:\^ascii:\]|\[\^\[:ascii:\]/;

export async function findText(given: GrepArgs, context?: ToolContext): Promise<string> {
  const args = given.literal ? { ...given, pattern: given.pattern.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") } : given;
  const { pattern, path = ".", glob } = args;
  if (pattern.length > MAX_PATTERN_LENGTH || pattern.includes("\0")) {
    throw new AgentError(
      "invalid_pattern",
      `A pattern has no NUL and at most ${MAX_PATTERN_LENGTH} characters. Correct it.`,
    );
  }
  const scope = await searchScope(path, glob, context);
  let matches = new Matches(scope, args);
  const garbled = new Set<string>();
  const search = searcher(scope, args, matches, garbled);
  const [end, tracked] = await Promise.all([search([]), trackedButIgnored(scope)]);
  let whole = !end?.stopped || end.stopped === "enough";
  if (!end) {
    matches = new Matches(scope, args);
    whole = await (await import("./grep-in-process.js")).grepInProcess(scope, args, matches);
  } else if (whole) {
    const everywhere = !end.stopped && BEYOND_ASCII.test(pattern);
    if (everywhere || garbled.size > 0) {
      const { grepOtherEncodings } = await import("./grep-other-encodings.js");
      whole = await grepOtherEncodings(scope, everywhere ? undefined : [...garbled], matches, search);
    }
  }
  if (end && !end.stopped && tracked.length > 0) await searchAlso(tracked, search, matches);
  if (!whole) matches.note("The search was stopped before its end. Narrow path or glob.");
  return matches.toString();
}

async function searchAlso(files: string[], search: Search, matches: Matches): Promise<void> {
  const searched = files.slice(0, MAX_TRACKED_FILES);
  for (const file of searched) matches.drop(file);
  await search([], searched);
  if (files.length === searched.length) return;
  matches.note(
    `${files.length - searched.length} tracked files that git ignores were left out. Name their folder as path.`,
  );
}

/** `garbled` gathers the files with a line that did not read as UTF-8. */
function searcher(
  scope: SearchScope,
  { pattern, ignore_case }: GrepArgs,
  matches: Matches,
  garbled: Set<string>,
): Search {
  const flags = [
    ...["--line-number", "--with-filename", "--no-heading", "--color=never", "--no-context-separator"],
    ...["--crlf", "--engine=auto", `--max-columns=${MAX_COLUMNS * 4}`, "--max-columns-preview"],
    ...[`--before-context=${matches.before}`, `--after-context=${matches.after}`, `--max-count=${matches.maxInFile}`],
    ...[ignore_case ? "--ignore-case" : "--case-sensitive", `--regexp=${pattern}`],
  ];
  let unfinished = "";
  const take = (record: string): boolean => {
    const [name = "", rest] = (unfinished + record).split("\0");
    const binary = rest === undefined && /binary file.*\(found "\\0" byte/.test(record);
    // Otherwise, what has no NUL is the start of a name with a line break in it.
    unfinished = rest === undefined && !binary ? `${name}\n` : "";
    if (binary && !scope.isFolder) matches.note("This binary file matches.");
    const [, number, mark, line = ""] = /^(\d+)([:-])(.*)$/s.exec(rest ?? "") ?? [];
    if (line.includes("\ufffd")) garbled.add(name);
    return number === undefined || matches.add(name, Number(number), line, mark === ":");
  };
  return (more, paths) => ripgrep(scope, [...flags, ...more], { separator: "\n", take }, paths);
}
