import type { ToolContext } from "@zq/core";
import { ripgrep } from "./ripgrep.js";
import { searchScope } from "./search-scope.js";
import { trackedButIgnored } from "./tracked-but-ignored.js";
import { walkFiles } from "./walk-files.js";

const MAX_RESULTS = 5000;
const MAX_COUNTED = 200_000;
const MAX_SUMMARISED_FOLDERS = 20;

export interface ListArgs {
  path?: string;
  pattern?: string;
  max_results?: number;
}

export async function findFiles(
  { path = ".", pattern, max_results = 200 }: ListArgs,
  context?: ToolContext,
): Promise<string> {
  const scope = await searchScope(path, pattern, context);
  const found: string[] = [];
  const take = (file: string): boolean => !scope.wanted(file) || found.push(scope.shown(file)) < MAX_COUNTED;
  const listing = ripgrep(scope, ["--files"], { separator: "\0", take });
  const [end, tracked] = await Promise.all([listing, trackedButIgnored(scope)]);
  if (!end) found.length = 0;
  const known = new Set(tracked.length > 0 ? found : []);
  for (const file of end ? tracked : []) if (!known.has(scope.shown(file))) take(file);
  const whole = (end ? !end.stopped : await walkFiles(scope, take)) && found.length < MAX_COUNTED;
  if (found.length === 0 && whole)
    return "No files found. Ignored files are left out unless `path` names their folder.";

  // The shallowest files say the most about a tree, so they are the ones that fit.
  const max = Math.min(max_results, MAX_RESULTS);
  const byDepth: string[][] = [];
  for (const file of found.sort()) {
    const depth = file.split("/").length;
    byDepth[depth] ??= [];
    byDepth[depth].push(file);
  }
  const ranked = byDepth.flat();
  const listed = ranked.slice(0, max).sort().map(oneLine).join("\n");
  if (whole && found.length <= max) return listed;
  const rest = summarise(ranked.slice(max), scope.shown(scope.start));
  const total = `${whole ? "" : "at least "}${found.length}`;
  return `${listed}\n[${Math.min(max, found.length)} of ${total} files.${rest} Narrow path or pattern, or raise max_results.]`;
}

export function oneLine(path: string): string {
  return /[\n\r]/.test(path) ? JSON.stringify(path) : path;
}

/** How many of these files lie in each folder directly under `start`. */
function summarise(files: string[], start: string): string {
  const counts = new Map<string, number>();
  for (const file of files) {
    const folder = file.slice(0, file.indexOf("/", start.length + 1) + 1);
    if (folder) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  const largest = [...counts].sort((a, b) => b[1] - a[1]).slice(0, MAX_SUMMARISED_FOLDERS);
  return largest.length > 0
    ? ` More in ${largest.map(([folder, count]) => `${oneLine(folder)} (${count})`).join(", ")}.`
    : "";
}
