import { existsSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";
import { AgentError, globAlternatives, globMatcher, type ToolContext } from "@zq/core";
import type { RootedFiles } from "@zq/host";
import { isInside, realPath } from "@zq/host";
import { callFiles, refuseHidden } from "../files/call-files.js";
import { notFound } from "../files/similar-path.js";

const SEARCH_TIMEOUT_MS = 30_000;
const MAX_GLOB_LENGTH = 1000;

/** Where a search looks, and which of the files there it may report. Paths are absolute. */
export interface SearchScope {
  context: ToolContext | undefined;
  files: RootedFiles;
  start: string;
  isFolder: boolean;
  workspace: string;
  /** When the search stops with what it has. */
  deadline: number;
  /** Globs for the last name, of which a wanted file matches one. Empty if any name may do. */
  nameGlobs: string[];
  wanted(path: string): boolean;
  /** A path as the model should write it. */
  shown(path: string): string;
}

export async function searchScope(path: string, glob: string | undefined, context?: ToolContext): Promise<SearchScope> {
  const files = callFiles(context);
  const start = files.resolve(path);
  refuseHidden(start, path, context);
  const stats = files.stat(start);
  if (!stats) throw await notFound(files, path, context);
  if (!stats.isDirectory() && !stats.isFile())
    throw new AgentError("not_a_file", `${path} is not a regular file or a folder. Name one.`);
  if (glob && glob.length > MAX_GLOB_LENGTH)
    throw new AgentError("too_large", `A glob has at most ${MAX_GLOB_LENGTH} characters. Shorten it.`);

  const workspace = realPath(resolve(context?.workspace ?? "."));
  const below = (folder: string, file: string): string => file.slice(folder.length + Number(!folder.endsWith(sep)));
  const shown = (file: string): string =>
    (isInside(workspace, file) ? below(workspace, file) : file).replaceAll(sep, "/");
  const negated = glob?.startsWith("!") ?? false;
  const globs = globAlternatives(braced(glob?.slice(Number(negated)) ?? "")).flatMap((each) =>
    each ? [segmentsOf(each)] : [],
  );
  const matchers = globs.map(globMatcher);
  // Models write a glob from the searched folder, from the workspace or in full.
  const fits = (file: string): boolean =>
    [stats.isFile() ? basename(file) : below(start, file), shown(file), file].some((form, index) => {
      const names = form.split(/[\\/]/);
      return matchers.some((matches, at) => (globs[at]?.[0] === "") === (index === 2) && matches(names));
    });
  return {
    context,
    files,
    start,
    isFolder: stats.isDirectory(),
    workspace,
    deadline: Date.now() + SEARCH_TIMEOUT_MS,
    nameGlobs: negated ? [] : globs.map((segments) => segments.at(-1) ?? "*"),
    wanted: (file) => (globs.length === 0 || fits(file) !== negated) && !context?.hidden?.(file),
    shown,
  };
}

/** Models also write a list, as in `*.ts, *.js`. */
function braced(glob: string): string {
  const parts = glob.split(",").map((part) => part.trim());
  return parts.length > 1 && parts.every((part) => part.includes("*") && !/[{[]/.test(part)) ? `{${parts}}` : glob;
}

/** A glob without a slash matches at any depth. */
function segmentsOf(glob: string): string[] {
  if (!glob.includes("/")) return ["**", glob];
  return glob.replace(/^\.\//, "").replace(/\/$/, "/**").split("/");
}

/** The nearest folder at or above this one that holds a `.git`. */
export function repositoryOf(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : repositoryOf(dirname(folder));
}
