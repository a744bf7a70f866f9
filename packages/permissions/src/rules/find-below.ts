import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";

const MAX_ENTRIES = 50_000;
const MAX_FOUND = 500;

/** The topmost paths in a folder that match, the shallowest first. It follows no link. */
export function findBelow(top: string, matches: (path: string) => boolean, skippedNames: readonly string[]): string[] {
  const found: string[] = [];
  const folders = [top];
  let seen = 0;
  for (const folder of folders) {
    for (const entry of entriesOf(folder)) {
      if (++seen > MAX_ENTRIES || found.length >= MAX_FOUND) return found;
      const path = join(folder, entry.name);
      if (matches(path)) found.push(path);
      else if (entry.isDirectory() && !skippedNames.includes(entry.name)) folders.push(path);
    }
  }
  return found;
}

/** Empty for what is no folder, or is not ours to read. */
export function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}
