import { type Dirent, existsSync, opendirSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { IgnoreRules } from "./ignore-rules.js";
import { realOrSame } from "./real-path.js";
import { RootedFiles } from "./rooted-files.js";

/** How many entries may be read beyond those that are listed. It bounds the work where most are ignored. */
const SPARE_ENTRIES = 10_000;

export interface ShallowOptions {
  maxEntries: number;
  /** Gets an absolute path. What it hides is neither listed nor entered. */
  hidden?(path: string): boolean;
}

export interface ShallowListing {
  /** Relative to the root, with `/` between names. A folder ends in `/`. */
  paths: string[];
  /** False if a limit cut the listing short. */
  complete: boolean;
}

/**
 * The top of a tree: level by level, and by name in each folder. It leaves out `.git` and what git ignores, follows no
 * link, and passes over a folder that cannot be read.
 */
export function listShallow(root: string, { maxEntries, hidden }: ShallowOptions): ShallowListing {
  const top = realOrSame(resolve(root));
  const files = new RootedFiles(top, "anywhere");
  const paths: string[] = [];
  const folders = [{ prefix: "", outer: rulesAbove(files, top) }];
  let unread = maxEntries + SPARE_ENTRIES;
  for (const { prefix, outer } of folders) {
    const folder = resolve(top, prefix);
    const entries = readEntries(files, folder, unread);
    unread -= entries.length;
    const rules = outer.enter(files, folder, (name) => unread === 0 || entries.some((entry) => entry.name === name));
    for (const entry of entries) {
      const path = join(folder, entry.name);
      const isFolder = entry.isDirectory();
      if (entry.name === ".git" || rules.ignores(path, isFolder) || hidden?.(path)) continue;
      if (paths.length >= maxEntries) return { paths, complete: false };
      const listed = prefix + entry.name + (isFolder ? "/" : "");
      paths.push(listed);
      if (isFolder) folders.push({ prefix: listed, outer: rules });
    }
    if (unread === 0) return { paths, complete: false };
  }
  return { paths, complete: true };
}

/** The rules that reach a folder from above, if it lies inside a repository. */
function rulesAbove(files: RootedFiles, folder: string): IgnoreRules {
  const above: string[] = [];
  let here = folder;
  while (!existsSync(join(here, ".git"))) {
    if (here === dirname(here)) return new IgnoreRules();
    here = dirname(here);
    above.unshift(here);
  }
  return above.reduce((rules, outer) => rules.enter(files, outer), new IgnoreRules());
}

function readEntries(files: RootedFiles, folder: string, limit: number): Dirent[] {
  const read = (pinned: string): Dirent[] => {
    const entries: Dirent[] = [];
    const opened = opendirSync(pinned);
    try {
      while (entries.length < limit) {
        const entry = opened.readSync();
        if (!entry) break;
        entries.push(entry);
      }
    } finally {
      opened.closeSync();
    }
    return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
  };
  try {
    return files.inFolder(folder, read);
  } catch {
    // It is gone, or not ours to read.
    return [];
  }
}
