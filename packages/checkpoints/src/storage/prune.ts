import { readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { writeWhole } from "@zq/host";
import { loadTree, visitTree } from "../snapshots/tree.js";
import { type Contents, packOf } from "./contents.js";
import { Layout } from "./layout.js";
import { LineReader } from "./record-file.js";

const DAY_MS = 86_400_000;
export const KEEP_MS = 30 * DAY_MS;
const MAX_STORE_BYTES = 2_000_000_000;
/** Another process may have written a pack, and not yet the record that names it. */
const GRACE_MS = 600_000;
const MARK = "pruned";

/** Drops the records that are too old or do not fit, the packs that nothing names, and the stores of idle workspaces. */
export async function prune(layout: Layout, contents: Contents, force: boolean): Promise<void> {
  const last = await modified(join(layout.store, MARK));
  if (!force && last !== undefined && Date.now() - last < DAY_MS) return;
  await writeFile(join(layout.store, MARK), "");

  const packs = await filesIn(layout.packs);
  const sizes = new Map(packs.map(({ path, size }) => [basename(path), size]));
  const kept = await packsNamedIn(contents, layout.latest);
  const keepPacksOf = async (record: string): Promise<void> => {
    for (const pack of await packsNamedIn(contents, record)) kept.add(pack);
  };
  // What an undo replaced stays for its 30 days, however full the store is.
  for (const { path, mtime } of await filesIn(layout.recoverable)) {
    if (Date.now() - mtime < KEEP_MS) await keepPacksOf(path);
    else await remove(path);
  }
  const total = (): number => [...kept].reduce((sum, pack) => sum + (sizes.get(pack) ?? 0), 0);
  const sessions = await filesIn(layout.sessions);
  const records = (await Promise.all(sessions.map(({ path }) => filesIn(path)))).flat();
  for (const { path, mtime } of records.sort((a, b) => b.mtime - a.mtime)) {
    const fits = basename(path) === "open.jsonl" || total() < MAX_STORE_BYTES;
    if (fits && Date.now() - mtime < KEEP_MS) await keepPacksOf(path);
    else await remove(path);
  }
  await removePacks(
    layout,
    packs.map(({ path }) => path).filter((path) => !kept.has(basename(path))),
  );
  for (const { path, mtime } of sessions) {
    if (Date.now() - mtime > KEEP_MS && (await filesIn(path)).length === 0) await remove(path);
  }
  for (const { path, mtime } of await filesIn(layout.activity)) if (Date.now() - mtime > DAY_MS) await remove(path);
  await removeIdleStores(layout.all);
  await removeIdleStores(new Layout(layout.dataDir, layout.workspace, 1).all);
}

async function removePacks(layout: Layout, unnamed: string[]): Promise<void> {
  const removed = new Set<string>();
  for (const path of unnamed) {
    if (Date.now() - ((await modified(path)) ?? 0) < GRACE_MS) continue;
    await remove(path);
    removed.add(basename(path));
  }
  if (removed.size === 0) return;
  const lines = new LineReader(layout.index).newLines().filter((blob) => !removed.has(packOf(blob)));
  writeWhole(layout.index, `${lines.join("\n")}\n`, { mode: 0o600, durable: false });
}

async function removeIdleStores(folder: string): Promise<void> {
  for (const { path, mtime } of await filesIn(folder)) {
    const times = await Promise.all([MARK, "recoverable"].map(async (name) => (await modified(join(path, name))) ?? 0));
    if (Date.now() - Math.max(mtime, ...times) > KEEP_MS + DAY_MS) await remove(path);
  }
}

/** Every kind of record names content as `"blob"` and a snapshot as `"tree"`. */
async function packsNamedIn(contents: Contents, path: string): Promise<Set<string>> {
  const packs = new Set<string>();
  const text = await readFile(path, "utf8").catch(unlessMissing(""));
  const add = (blob = ""): void => {
    for (const pack of contents.packsOf(blob)) packs.add(pack);
  };
  for (const [, key, blob = ""] of text.matchAll(/"(blob|tree)":"([^"]+)"/g)) {
    add(blob);
    const tree = key === "tree" ? loadTree(contents, blob) : undefined;
    if (!tree) continue;
    visitTree(tree, "", ({ entries }) => {
      for (const entry of entries) add(entry.blob);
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
