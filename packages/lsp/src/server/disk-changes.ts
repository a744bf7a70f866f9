import { type Dirent, readdirSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { setImmediate as yieldToOthers } from "node:timers/promises";

const MAX_ENTRIES = 20_000;
const SKIPPED = new Set([".git", ".hg", "__pycache__"]);
/** Of these, only the names are followed, which shows that a package was installed or removed. */
const PACKAGE_FOLDERS = new Set(["node_modules", "site-packages"]);
/** Where projects are configured. */
const PROJECT_FILE = /\.(json|toml|mod|work)$/;

export type DiskChange = [path: string, kind: "created" | "changed" | "deleted"];

/**
 * Finds what commands, undo and editors did to the workspace, for servers that leave that to their client. It compares
 * listings, since a watcher's event may come after the check that needs it.
 */
export class DiskChanges {
  #stamps = new Map<string, string>();

  constructor(
    private readonly workspace: string,
    private readonly isSource: (path: string) => boolean,
  ) {}

  /** The changes since the last call. Those to the `postponed` paths are left for a later one. */
  async take(postponed: readonly string[] = []): Promise<DiskChange[]> {
    const old = this.#stamps;
    const stamps = await this.#list();
    for (const path of postponed) {
      const stamp = old.get(path);
      if (stamp === undefined) stamps.delete(path);
      else stamps.set(path, stamp);
    }
    this.#stamps = stamps;
    const changes: DiskChange[] = [];
    for (const [path, stamp] of stamps) {
      if (old.get(path) !== stamp) changes.push([path, old.has(path) ? "changed" : "created"]);
    }
    for (const path of old.keys()) if (!stamps.has(path)) changes.push([path, "deleted"]);
    return changes;
  }

  async #list(): Promise<Map<string, string>> {
    const stamps = new Map<string, string>();
    const folders = [this.workspace];
    let seen = 0;
    for (const folder of folders) {
      for (const entry of entriesOf(folder)) {
        if (++seen > MAX_ENTRIES) return stamps;
        if (seen % 1000 === 0) await yieldToOthers();
        const path = join(folder, entry.name);
        if (PACKAGE_FOLDERS.has(basename(folder))) stamps.set(path, "");
        else if (entry.isDirectory() && !SKIPPED.has(entry.name)) folders.push(path);
        else if (this.isSource(path) || PROJECT_FILE.test(entry.name)) stamps.set(path, stampOf(path));
      }
    }
    return stamps;
  }
}

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true });
  } catch {
    return [];
  }
}

function stampOf(path: string): string {
  try {
    const { size, mtimeMs, ctimeMs } = statSync(path);
    return `${size}:${mtimeMs}:${ctimeMs}`;
  } catch {
    return "";
  }
}
