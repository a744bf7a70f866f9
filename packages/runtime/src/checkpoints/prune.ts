import { readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import type { Layout } from "./layout.js";
import { packOf } from "./packs.js";
import { loadTree, visitTree } from "./tree.js";

const DAY_MS = 86_400_000;
export const KEEP_MS = 30 * DAY_MS;
const MAX_STORE_BYTES = 2_000_000_000;
/** Another process may have written a pack, and not yet the record that names it. */
const GRACE_MS = 600_000;
const MARK = "pruned";

/** Drops the records that are too old or do not fit, the packs that nothing names, and the stores of idle workspaces. */
export async function prune(layout: Layout, force: boolean): Promise<void> {
  const last = await modified(join(layout.store, MARK));
  if (!force && last !== undefined && Date.now() - last < DAY_MS) return;
  await writeFile(join(layout.store, MARK), "");

  const packs = await filesIn(layout.packs);
  const sizes = new Map(packs.map(({ path, size }) => [basename(path), size]));
  const kept = await packsNamedIn(layout, layout.latest);
  const total = (): number => [...kept].reduce((sum, pack) => sum + (sizes.get(pack) ?? 0), 0);
  const sessions = await filesIn(layout.sessions);
  const records = (await Promise.all(sessions.map(({ path }) => filesIn(path)))).flat();
  for (const { path, mtime } of records.sort((a, b) => b.mtime - a.mtime)) {
    const fits = basename(path) === "open.json" || total() < MAX_STORE_BYTES;
    if (fits && Date.now() - mtime < KEEP_MS) for (const pack of await packsNamedIn(layout, path)) kept.add(pack);
    else await remove(path);
  }
  for (const { path, mtime } of packs)
    if (!kept.has(basename(path)) && Date.now() - mtime > GRACE_MS) await remove(path);
  for (const { path, mtime } of sessions)
    if (Date.now() - mtime > KEEP_MS && (await filesIn(path)).length === 0) await remove(path);
  for (const { path, mtime } of await filesIn(layout.all)) {
    if (Date.now() - Math.max(mtime, (await modified(join(path, MARK))) ?? 0) > KEEP_MS + DAY_MS) await remove(path);
  }
}

/** Every kind of record names content as `"blob"` and a snapshot as `"tree"`. */
async function packsNamedIn(layout: Layout, path: string): Promise<Set<string>> {
  const packs = new Set<string>();
  const text = await readFile(path, "utf8").catch(unlessMissing(""));
  for (const [, key, blob = ""] of text.matchAll(/"(blob|tree)":"([^"]+)"/g)) {
    packs.add(packOf(blob));
    const tree = key === "tree" ? loadTree(layout.packs, blob) : undefined;
    if (!tree) continue;
    visitTree(tree, "", ({ entries }) => {
      for (const entry of entries) packs.add(packOf(entry.blob ?? ""));
    });
  }
  return packs;
}

async function filesIn(folder: string): Promise<{ path: string; size: number; mtime: number }[]> {
  const found = [];
  for (const name of await readdir(folder).catch(unlessMissing<string[]>([]))) {
    const stats = await stat(join(folder, name)).catch(unlessMissing(undefined));
    if (stats) found.push({ path: join(folder, name), size: stats.size, mtime: stats.mtimeMs });
  }
  return found;
}

async function modified(path: string): Promise<number | undefined> {
  return (await stat(path).catch(unlessMissing(undefined)))?.mtimeMs;
}

function remove(path: string): Promise<void> {
  return rm(path, { recursive: true, force: true });
}

/** Any other failure stops the pruning, which must not take a record that it could not read for an empty one. */
function unlessMissing<T>(fallback: T): (error: NodeJS.ErrnoException) => T {
  return (error) => {
    if (error.code === "ENOENT" || error.code === "ENOTDIR") return fallback;
    throw error;
  };
}
