import { readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve, sep } from "node:path";

const MAX_LINKS = 40;

/** Where an absolute path leads once links are followed, also if its end does not exist yet. */
export function realPath(path: string, budget: { links: number } = { links: MAX_LINKS }): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if ((code !== "ENOENT" && code !== "ENOTDIR") || dirname(path) === path) throw error;
  }
  const parent = realPath(dirname(path), budget);
  const here = join(parent, basename(path));
  let link: string;
  try {
    link = readlinkSync(here);
  } catch {
    return here;
  }
  if (--budget.links < 0) throw Object.assign(new Error("Too many links"), { code: "ELOOP" });
  return realPath(resolve(parent, link), budget);
}

/** Both paths are absolute and normalised. */
export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}
