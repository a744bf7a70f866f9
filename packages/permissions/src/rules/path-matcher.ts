import { homedir } from "node:os";
import { resolve, sep } from "node:path";
import { globAlternatives, globMatcher } from "@zq/core";
import { isInside, realOrSame } from "@zq/host";

const IGNORES_CASE = process.platform === "darwin" || process.platform === "win32";

interface Matcher {
  matches(path: string): boolean;
  /** The paths that it names outright. */
  literalPaths: string[];
  /** Whether it can match others too. */
  hasWildcards: boolean;
}

/**
 * Reads a glob as `.gitignore` does: a name with no slash matches at any depth, any other starts from the workspace,
 * and a folder covers all that is in it. Unlike there, a leading slash is the root of the file system.
 */
export function pathMatcher(glob: string, workspace: string, effect: "allow" | "deny"): Matcher {
  const matchers = globAlternatives(glob.replaceAll(sep, "/")).map((each) =>
    matcherOf(each, workspace, effect === "deny"),
  );
  return {
    matches: (path) => matchers.some(({ matches }) => matches(path)),
    literalPaths: matchers.flatMap(({ literalPaths }) => literalPaths),
    hasWildcards: matchers.some(({ hasWildcards }) => hasWildcards),
  };
}

function matcherOf(glob: string, workspace: string, denies: boolean): Matcher {
  const fold = (text: string): string => (denies && IGNORES_CASE ? text.toLowerCase() : text);
  const given = glob.replace(/^~(?=$|\/)/, homedir).replace(/(?<=.)\/$/, "");
  const segments = (/\/|^\.\.?$/.test(given) ? given : `**/${given}`).split("/");
  const wild = segments.some(hasWildcard) ? segments.findIndex(hasWildcard) : segments.length;
  const matches = globMatcher([...segments.slice(wild).filter(Boolean).map(fold), "**"]);
  const start = resolve(workspace, ...(given.startsWith("/") ? ["/"] : []), ...segments.slice(0, wild));
  // A denial follows a link to where the files really lie. An allowance does not, or a link could widen it.
  const starts = [...new Set(denies ? [start, realOrSame(start)] : [start])].map(fold);
  const inEveryRoot = denies && segments[0] === "**";
  const matchesPath = (real: string): boolean => {
    const path = fold(real);
    const folder = starts.find((candidate) => isInside(candidate, path));
    const rest = folder === undefined ? (inEveryRoot ? path : undefined) : path.slice(folder.length);
    return rest !== undefined && matches(rest.split(sep).filter(Boolean));
  };
  const hasWildcards = segments.slice(wild).some((segment) => segment !== "**");
  return { matches: matchesPath, literalPaths: hasWildcards ? [] : [start], hasWildcards };
}

function hasWildcard(segment: string): boolean {
  return /[*?[]/.test(segment);
}
