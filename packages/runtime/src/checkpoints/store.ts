import { existsSync, mkdirSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, isAbsolute, relative, sep } from "node:path";
import { AgentError, type Root } from "@zq/core";
import { RootedFiles } from "@zq/host";
import type { Layout } from "./layout.js";
import { type Blob, type Put, packOf, withPack } from "./packs.js";
import { KEEP_MS, prune } from "./prune.js";
import { readRecord, writeRecord } from "./record-file.js";
import { Scan } from "./scan.js";
import { type Folder, loadTree, visitTree } from "./tree.js";

const PRUNE_AFTER_BYTES = 250_000_000;

interface Latest {
  tree: Blob;
  /** When a snapshot was last taken afresh. Doing so now and then frees packs that a few old files would pin. */
  since: number;
}

/** The contents and snapshots of one workspace, shared by its sessions. */
export class Store {
  /** The workspace, free of links. */
  readonly root: string;
  #latest: Folder | undefined;
  #written = 0;

  constructor(readonly layout: Layout) {
    this.root = realpathSync.native(layout.workspace);
  }

  /** Confined to the workspace and to what else the session may write. */
  files(roots: readonly Root[] = []): RootedFiles {
    return new RootedFiles(this.root, [
      { path: this.root, writable: true },
      ...roots.filter(({ writable }) => writable),
    ]);
  }

  /** A path as people are shown it. */
  shown(path: string): string {
    const inside = relative(this.root, path);
    return inside.split(sep)[0] === ".." || isAbsolute(inside) ? path : inside.replaceAll(sep, "/");
  }

  async write<T>(work: (put: Put) => T | Promise<T>): Promise<T> {
    const { value, size } = await withPack(this.layout.packs, work);
    this.#written += size;
    return value;
  }

  /** Fails with `too_large`, and the end of a sentence that says why, for a workspace that cannot be covered. */
  async snapshot(): Promise<Folder> {
    const { root, layout } = this;
    if (root === dirname(root) || [root, layout.workspace].includes(homedir())) {
      throw new AgentError("too_large", "it is a home or root folder");
    }
    mkdirSync(layout.packs, { recursive: true, mode: 0o700 });
    const stored = readRecord<Latest>(layout.latest);
    const fresh = stored && Date.now() - stored.since < KEEP_MS ? stored : undefined;
    const previous = fresh && this.#reusable(fresh.tree);
    const data = realpathSync.native(layout.dataDir);
    const scan = new Scan(this.files(), data === root ? realpathSync.native(dirname(layout.all)) : data);
    this.#latest = await this.write((put) => scan.run(root, previous, put));
    if (this.#latest !== previous) {
      writeRecord(layout.latest, { tree: this.#latest.blob, since: previous ? fresh?.since : Date.now() });
    }
    return this.#latest;
  }

  /** Does nothing unless a day has passed or much was written. */
  async prune(): Promise<void> {
    const force = this.#written > PRUNE_AFTER_BYTES;
    if (force) this.#written = 0;
    if (existsSync(this.layout.store)) await prune(this.layout, force);
  }

  #reusable(blob: Blob): Folder | undefined {
    if (this.#latest?.blob === blob) return this.#latest;
    const tree = loadTree(this.layout.packs, blob);
    const packs = new Set(readdirSync(this.layout.packs));
    let whole = true;
    if (tree) {
      visitTree(tree, "", ({ entries }) => {
        whole &&= entries.every((entry) => !entry.blob || packs.has(packOf(entry.blob)));
      });
    }
    return whole ? tree : undefined;
  }
}
