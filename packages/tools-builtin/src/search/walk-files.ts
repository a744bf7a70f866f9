import { type Dirent, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { IgnoreRules, isInside } from "@zq/host";
import { repositoryOf, type SearchScope } from "./search-scope.js";

const SLICE_MS = 10;

/**
 * Visits the regular files of a scope without ripgrep, following no link, until `visit` returns false. Resolves to
 * false if time ran out first.
 */
export async function walkFiles(
  scope: SearchScope,
  visit: (path: string) => boolean | Promise<boolean>,
): Promise<boolean> {
  const { files, start, context, deadline } = scope;
  if (!scope.isFolder) {
    await visit(start);
    return true;
  }
  let pause = Date.now() + SLICE_MS;
  const folders: [string, IgnoreRules][] = [[start, rulesAbove(scope)]];
  for (const [folder, outer] of folders) {
    let entries: Dirent[];
    try {
      entries = files.inFolder(folder, (pinned) => readdirSync(pinned, { withFileTypes: true }));
    } catch {
      // It is gone, or not ours to read.
      continue;
    }
    const rules = outer.enter(files, folder, (name) => entries.some((entry) => entry.name === name));
    for (const entry of entries) {
      if (Date.now() > pause) {
        await setImmediate();
        pause = Date.now() + SLICE_MS;
        if (pause > deadline || context?.signal.aborted) return false;
      }
      const path = join(folder, entry.name);
      if (entry.name === ".git" || rules.ignores(path, entry.isDirectory())) continue;
      if (entry.isDirectory()) folders.push([path, rules]);
      else if (entry.isFile() && !(await visit(path))) return true;
    }
  }
  return true;
}

function rulesAbove({ files, start, workspace }: SearchScope): IgnoreRules {
  const top = repositoryOf(start) ?? (isInside(workspace, start) ? workspace : start);
  const rulesIn = (folder: string): IgnoreRules =>
    (folder === top ? new IgnoreRules() : rulesIn(dirname(folder))).enter(files, folder);
  return start === top ? new IgnoreRules() : rulesIn(dirname(start));
}
