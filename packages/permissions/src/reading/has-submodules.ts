import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { entriesOf } from "../rules/find-below.js";

const MAX_INDEX_BYTES = 100_000_000;
const GITLINK = 0o160000;
const EXTENDED = 0x4000;

/** Whether git's index names a submodule, with or without `.gitmodules`. True if the index cannot tell. */
export function hasSubmodules(gitFolder: string, hashBytes: number): boolean {
  const path = join(gitFolder, "index");
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return false;
  const isSplit = entriesOf(gitFolder).some(({ name }) => name.startsWith("sharedindex."));
  if (isSplit || !stats.isFile() || stats.size > MAX_INDEX_BYTES) return true;

  // The layout is that of gitformat-index(5).
  const index = readFileSync(path);
  const version = index.readUInt32BE(4);
  if (version < 2 || version > 4) return true;
  let entry = 12;
  for (let left = index.readUInt32BE(8); left > 0; left--) {
    if ((index.readUInt32BE(entry + 24) & 0o170000) === GITLINK) return true;
    const flags = index.readUInt16BE(entry + 40 + hashBytes);
    let name = entry + 42 + hashBytes + (flags & EXTENDED ? 2 : 0);
    if (version === 4) {
      // A number of varying length comes first, and no padding follows.
      while (index.readUInt8(name) & 0x80) name++;
      name++;
    }
    const end = index.indexOf(0, name);
    const hasStatedLength = version === 4 || Math.min(end - name, 0xfff) === (flags & 0xfff);
    if (end === -1 || !hasStatedLength) return true;
    entry = version === 4 ? end + 1 : entry + ((end - entry + 8) & ~7);
  }
  return false;
}
