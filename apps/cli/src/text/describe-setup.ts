import { homedir } from "node:os";
import { isInside } from "@zq/host";
import type { Agent, FoundFile } from "@zq/runtime";
import type { Catalogue } from "../i18n/catalogue.js";
import { relativePath } from "./relative-path.js";

/** What was read of other agents' files, and a line for each file of which something has no effect. */
export async function describeSetup(
  { setup, workspace }: Agent,
  t: Catalogue,
): Promise<{ read: string[]; unused: string[] }> {
  const files = await setup.found.list();
  const name = (path: string): string => shortPath(path, workspace);
  const unusedOf = ({ path, hiddenBy, ignored, unused = [] }: FoundFile): string | [] => {
    if (hiddenBy) return t.setup.hidden(name(path), name(hiddenBy));
    if (ignored) return name(path);
    return unused.length > 0 ? `${name(path)}: ${unused.join(", ")}` : [];
  };
  const read = files
    .filter(({ hiddenBy, ignored, count }) => !hiddenBy && !ignored && count !== 0)
    .map(({ path, count }) => name(path) + (count === undefined ? "" : ` (${count})`));
  return { read: read.sort(), unused: files.flatMap(unusedOf).sort() };
}

/** From the workspace, or else from the home folder. */
export function shortPath(path: string, workspace: string): string {
  const home = homedir();
  if (isInside(workspace, path) || !isInside(home, path)) return relativePath(path, workspace);
  return `~${path.slice(home.length)}`;
}
