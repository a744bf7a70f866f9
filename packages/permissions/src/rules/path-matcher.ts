import { homedir } from "node:os";
import { parse, relative, resolve, sep } from "node:path";
import picomatch from "picomatch";
import { isInside, realPath } from "../real-path.js";

const IGNORES_CASE = process.platform === "darwin" || process.platform === "win32";

/**
 * Reads a glob as `.gitignore` does: a name with no slash matches at any depth, any other starts from the workspace,
 * and a folder covers all that is in it. Unlike there, a leading slash is the root of the file system.
 */
export function pathMatcher(glob: string, workspace: string, effect: "allow" | "deny"): (path: string) => boolean {
  const denies = effect === "deny";
  const trimmed = glob.replace(/^~(?=$|\/)/, homedir).replace(/(?<=.)\/+$/, "");
  const anchored = trimmed.includes("/") || trimmed === "." || trimmed === "..";
  const { base, glob: rest } = anchored
    ? picomatch.scan(trimmed, { unescape: true })
    : { base: "", glob: `**/${trimmed}` };
  // The flag s lets a wildcard match a line break in a file's name.
  const options = { dot: true, nonegate: true, flags: denies && IGNORES_CASE ? "si" : "s" };
  const matches = rest === "" || rest === "**" ? () => true : picomatch([rest, `${rest}/**`], options);
  // A denial follows a link to where the files really lie. An allowance does not, or a link could widen it.
  const start = resolve(workspace, base);
  const starts = denies ? [start, realPath(start)] : [start];
  const anywhere = denies && (!anchored || trimmed.startsWith("**/"));
  return (path) => {
    const folders = anywhere && !isInside(workspace, path) ? [parse(path).root] : starts;
    return folders.some((folder) => isInside(folder, path) && matches(relative(folder, path).replaceAll(sep, "/")));
  };
}
