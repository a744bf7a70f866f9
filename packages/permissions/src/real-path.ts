import { readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** Where a path leads once links are followed, also if its end does not exist yet. */
export function realPath(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ELOOP" || dirname(path) === path) throw error;
  }
  const parent = realPath(dirname(path));
  const here = join(parent, basename(path));
  let link: string;
  try {
    link = readlinkSync(here);
  } catch {
    return here;
  }
  return realPath(resolve(parent, link));
}

export function isInside(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return rest !== ".." && !rest.startsWith(`..${sep}`) && !isAbsolute(rest);
}
