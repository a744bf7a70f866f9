import { readdirSync } from "node:fs";
import { isAbsolute, join, parse, sep } from "node:path";
import { AgentError, type ToolContext } from "@zq/core";
import { fileError, likelyPaths, type RootedFiles } from "@zq/host";
import { plainSpelling } from "./text/plain-spelling.js";

/** Names that a person would read as the same. */
export function asRead(name: string): string {
  return plainSpelling(name.trim());
}

/** Names that a model confuses: also by letter case, separators and the extension. */
function asRemembered(name: string): string {
  return asRead(name)
    .toLowerCase()
    .replace(/(?<=.)\.\w+$|[-_ ]/g, "");
}

/** The path with each missing name replaced by the one that is alike, as far as there is one. */
export function similarPath(
  files: RootedFiles,
  path: string,
  alike: (name: string) => string,
  context?: ToolContext,
): string {
  let found = isAbsolute(path) ? parse(path).root : "";
  for (const name of path.slice(found.length).split(sep === "/" ? sep : /[\\/]/)) {
    const names = isPresent(files, join(found, name)) ? [] : namesIn(files, found || ".", context);
    const twin =
      names.find((other) => asRead(other) === asRead(name)) ?? names.find((other) => alike(other) === alike(name));
    found = join(found, twin ?? name);
  }
  return found;
}

/** The error for a missing path, with the paths that it may have meant. */
export async function notFound(files: RootedFiles, path: string, context?: ToolContext): Promise<AgentError> {
  const similar = similarPath(files, path, asRemembered, context);
  const isTwin = similar !== join(path) && isShown(files, similar, context);
  const likely = isTwin ? [similar] : await likelyPaths(context?.workspace ?? ".", path, context?.hidden);
  const usable = likely.filter((other) => isShown(files, other, context));
  if (usable.length === 0) return fileError("ENOENT", path);
  const choices = usable.map(spelledOut).join(" or ");
  return new AgentError("file_not_found", `${path} was not found. Did you mean ${choices}?`);
}

function isShown(files: RootedFiles, path: string, context?: ToolContext): boolean {
  try {
    const real = files.resolve(path);
    return files.stat(real) !== undefined && !context?.hidden?.(real);
  } catch {
    return false;
  }
}

/** Where a model could not retype a name from its looks, this adds the escapes for it. */
export function spelledOut(path: string): string {
  const escaped = path.replace(
    /[\p{M}\p{Cf}\u1160-\u11ff]|[^\S ]/gu,
    (odd) => `\\u${odd.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
  return escaped === path ? path : `${path} (in JSON, "${escaped}")`;
}

function isPresent(files: RootedFiles, path: string): boolean {
  try {
    return files.stat(path) !== undefined;
  } catch {
    return false;
  }
}

function namesIn(files: RootedFiles, folder: string, context?: ToolContext): string[] {
  try {
    const real = files.resolve(folder);
    return files.inFolder(real, (pinned) => readdirSync(pinned)).filter((name) => !context?.hidden?.(join(real, name)));
  } catch {
    return [];
  }
}
