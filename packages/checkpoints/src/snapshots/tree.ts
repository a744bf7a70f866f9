import { join, relative, sep } from "node:path";
import type { Blob, Contents } from "../storage/contents.js";
import { type FileState, type State, sameState } from "./file-state.js";

export interface Entry extends FileState {
  name: string;
  /** It was read so soon after a change that a second change might leave its times as they are. */
  racy?: boolean;
  /** What a folder holds. It is stored apart, as the entry's `blob`. */
  folder?: Folder;
}

/** One folder of a snapshot. Snapshots share the folders that did not change, in memory and on disk. */
export interface Folder {
  /** While this and `rules` stay the same, so do the names in it. Empty if that is not certain. */
  stamp: string;
  rules: string;
  entries: Entry[];
  /** The names that were left out. A folder's ends in a slash. */
  skipped: string[];
  blob?: Blob;
}

export function encodeFolder({ stamp, rules, entries, skipped }: Folder): Buffer {
  const stored = entries.map((entry) =>
    entry.folder ? { ...entry, blob: entry.folder.blob, folder: undefined } : entry,
  );
  return Buffer.from(JSON.stringify({ stamp, rules, entries: stored, skipped }));
}

/** A whole snapshot, or undefined if any folder of it is missing. */
export function loadTree(contents: Contents, blob: Blob): Folder | undefined {
  const bytes = contents.read(blob);
  if (!bytes) return undefined;
  const folder: Folder = { ...JSON.parse(bytes.toString()), blob };
  for (const entry of folder.entries) {
    if (entry.kind !== "folder") continue;
    entry.folder = loadTree(contents, entry.blob ?? "");
    if (!entry.folder) return undefined;
  }
  return folder;
}

export function visitTree(folder: Folder, path: string, visit: (folder: Folder, path: string) => void): void {
  visit(folder, path);
  for (const entry of folder.entries) if (entry.folder) visitTree(entry.folder, join(path, entry.name), visit);
}

function stateIn(entry: Entry | undefined): State {
  if (!entry) return null;
  const { kind, mode, size, mtime, ctime, ino, blob } = entry;
  return { kind, mode, size, mtime, ctime, ino, blob: kind === "folder" ? undefined : blob };
}

const skippedIn = (folder?: Folder): Set<string> => new Set(folder?.skipped.map((name) => name.replace(/\/$/, "")));

/** The state of a path in a snapshot of `root`, or undefined if the snapshot does not cover it. */
export function lookUp(tree: Folder, root: string, path: string): State | undefined {
  let folder: Folder | undefined = tree;
  let entry: Entry | undefined;
  for (const name of relative(root, path).split(sep)) {
    if (name === ".." || skippedIn(folder).has(name)) return undefined;
    entry = folder?.entries.find((candidate) => candidate.name === name);
    folder = entry?.folder;
  }
  return stateIn(entry);
}

export interface Differences {
  /** `after` is undefined for a path that the later snapshot no longer covers. */
  changed: { path: string; before: State; after: State | undefined }[];
  /** Left out of the earlier snapshot, and gone from the later one. */
  vanished: string[];
}

export function compareTrees(earlier: Folder, later: Folder, root: string): Differences {
  const found: Differences = { changed: [], vanished: [] };
  const compare = (a: Folder | undefined, b: Folder | undefined, folder: string, covered: boolean): void => {
    if (a?.blob === b?.blob) return;
    const byName = (side?: Folder): Map<string, Entry> => new Map(side?.entries.map((entry) => [entry.name, entry]));
    const [before, after, wasSkipped, isSkipped] = [byName(a), byName(b), skippedIn(a), skippedIn(b)];
    for (const name of new Set([...before.keys(), ...after.keys()])) {
      const [old, next] = [before.get(name), after.get(name)];
      // What was ignored and no longer is has not been created, and an undo must not delete it.
      if (old === next || wasSkipped.has(name)) continue;
      const path = join(folder, name);
      const known = covered && !isSkipped.has(name);
      const change = { path, before: stateIn(old), after: known ? stateIn(next) : undefined };
      if (change.after === undefined || !sameState(change.before, change.after)) found.changed.push(change);
      compare(old?.folder, next?.folder, path, known);
    }
    for (const name of wasSkipped)
      if (covered && !isSkipped.has(name) && !after.has(name)) found.vanished.push(join(folder, name));
  };
  compare(earlier, later, root, true);
  return found;
}
