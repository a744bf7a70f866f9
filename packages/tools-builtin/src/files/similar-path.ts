import { readdirSync } from "node:fs";
import { isAbsolute, join, parse, sep } from "node:path";
import { AgentError, type ToolContext } from "@zq/core";
import { fileError, type RootedFiles } from "@zq/host";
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

/** The error for a missing path, with the real name if there is one like it. */
export function notFound(files: RootedFiles, path: string, context?: ToolContext): AgentError {
  const similar = similarPath(files, path, asRemembered, context);
  if (similar === join(path) || !isPresent(files, similar)) return fileError("ENOENT", path);
  return new AgentError("file_not_found", `${path} was not found. Did you mean ${spelledOut(similar)}?`);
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
