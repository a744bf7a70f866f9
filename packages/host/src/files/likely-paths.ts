import { dirname, join, relative, resolve, sep } from "node:path";
import { listShallow } from "./list-shallow.js";
import { isInside, realOrSame } from "./real-path.js";
import { RootedFiles } from "./rooted-files.js";

const MAX_SEARCHED = 10_000;
const MAX_SEARCHED_NEARBY = 2000;
const MAX_NAMES = 32;
const MAX_NAME_LENGTH = 255;
const MAX_PATHS = 5;

type Distance = (a: string, b: string) => number;

/**
 * What a missing path may have meant: up to five paths in `root`, relative to it, the likeliest first. Only the top of
 * a large tree is searched, and the folder that the path points to. `hidden` gets absolute paths.
 */
export async function likelyPaths(
  root: string,
  missing: string,
  hidden?: (path: string) => boolean,
): Promise<string[]> {
  const top = realOrSame(resolve(root));
  const files = new RootedFiles(top);
  const absolute = resolve(top, missing);
  const given = isInside(top, absolute) ? relative(top, absolute) : absolute;
  const names = given.split(/[\\/]/).filter(Boolean).slice(-MAX_NAMES);
  const isShown = (path: string): boolean => exists(files, path) && !hidden?.(join(top, path));

  // A wrong start, as in /workspace/src/a.js, with a folder after it that vouches for the rest.
  const tails = names.map((_, index) => names.slice(index).join("/"));
  const tail = tails.slice(0, -1).find(isShown);
  if (tail) return [tail];

  const { distance } = await import("fastest-levenshtein");
  const known = new Set([...tails.slice(-1), ...pathsAround(files, top, absolute)]);
  const ranked = [...known]
    .map((path) => ({ path, cost: pathCost(names, path.split("/"), distance) }))
    .filter(({ cost }) => Number.isFinite(cost))
    .sort((a, b) => a.cost - b.cost);
  const likely: string[] = [];
  for (const { path } of ranked) {
    if (likely.length === MAX_PATHS) break;
    if (isShown(path)) likely.push(path);
  }
  return likely;
}

function pathsAround(files: RootedFiles, top: string, missing: string): string[] {
  const { paths } = listShallow(top, { maxEntries: MAX_SEARCHED });
  let folder = dirname(missing);
  while (isInside(top, folder) && folder !== top && !exists(files, folder)) folder = dirname(folder);
  // That folder may be ignored, or lie deeper than the listing went.
  if (isInside(top, folder) && folder !== top) {
    const prefix = relative(top, folder).replaceAll(sep, "/");
    for (const path of listShallow(folder, { maxEntries: MAX_SEARCHED_NEARBY }).paths) paths.push(`${prefix}/${path}`);
  }
  return paths.map((path) => path.replace(/\/$/, ""));
}

/** A link that leads out of the root does not count. */
function exists(files: RootedFiles, path: string): boolean {
  try {
    return files.stat(files.resolve(path)) !== undefined;
  } catch {
    return false;
  }
}

/** The last name decides whether a path is a candidate. Its folders only order the candidates. */
function pathCost(wanted: string[], found: string[], distance: Distance): number {
  const cost = nameCost(wanted.at(-1) ?? "", found.at(-1) ?? "", distance);
  if (!Number.isFinite(cost)) return cost;
  const [a = "", b = ""] = [wanted, found].map((names) => names.slice(0, -1).join("/"));
  return cost + (2 * distance(a, b)) / Math.max(a.length, b.length, 1);
}

function nameCost(wanted: string, found: string, distance: Distance): number {
  if (wanted === found) return 0;
  if (wanted.length > MAX_NAME_LENGTH) return Number.POSITIVE_INFINITY;
  const [a, b] = [plainName(wanted), plainName(found)];
  if (a === b) return 0.5;
  const stem = stemOf(a);
  if (stem === stemOf(b)) return 1;
  if (a.length === b.length && sortedWords(wanted) === sortedWords(found)) return 1;
  // A short name is one letter away from too many others.
  const allowed = Number(stem.length >= 3) + Number(stem.length >= 6);
  const typos = Math.abs(a.length - b.length) > allowed ? Number.POSITIVE_INFINITY : distance(a, b);
  const swapped = typos === 2 && [...a].sort().join("") === [...b].sort().join("");
  if (swapped && allowed > 0) return 1;
  return typos <= allowed ? typos : Number.POSITIVE_INFINITY;
}

function plainName(name: string): string {
  return name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[-_\s]/g, "");
}

/** The same for `dates_test.py` and `test_dates.py`. */
function sortedWords(name: string): string {
  return name
    .toLowerCase()
    .split(/[-_.\s]/)
    .sort()
    .join();
}

function stemOf(name: string): string {
  return name.replace(/(?<=.)\.\w+$/, "");
}
