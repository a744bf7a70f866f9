import { chmodSync, lstatSync, mkdirSync, rmdirSync, type Stats, symlinkSync, unlinkSync } from "node:fs";
import { dirname } from "node:path";
import { AgentError } from "@zq/core";
import { isInside, type RootedFiles, systemPath, writeWhole } from "@zq/host";
import { atEntry, type FileState, type State } from "../snapshots/file-state.js";
import type { Store } from "../storage/store.js";

const OWNER_ALL = 0o700;

/** Puts files, links and folders back. It writes through no link, and works in folders that were made read-only. */
export class FileRestorer {
  /** The folders that were made writable for now, with the modes to give them back. */
  readonly #opened = new Map<string, number>();
  /** The files that were found as expected, and may be written over. */
  readonly #cleared = new Set<string>();

  constructor(
    private readonly files: RootedFiles,
    private readonly store: Store,
    private readonly temporary?: string,
  ) {}

  /** Removes what cannot simply be written over. */
  clear(path: string, now: FileState, to: State): void {
    const stats = this.stat(path);
    if (now.kind !== "folder" && stats?.ctimeMs !== now.ctime && stats?.mtimeMs !== now.mtime) {
      throw new AgentError("file_changed", `${path} changed just now.`);
    }
    this.#cleared.add(path);
    // Writing into a hard link that the turn made would change the file that it was linked to.
    const linked = now.kind === "file" && to?.ino !== now.ino && (stats?.nlink ?? 0) > 1;
    if (to?.kind === now.kind && now.kind !== "link" && !linked) return;
    // Nothing is removed for the sake of a content that is lost.
    if (to?.blob) this.#content(path, to);
    this.#makeWritable(dirname(path));
    atEntry(this.files, path, (entry) => (now.kind === "folder" ? rmdirSync : unlinkSync)(systemPath(entry)));
    this.#opened.delete(path);
  }

  /** It replaces only a file that `clear` has looked at. */
  create(path: string, to: FileState): void {
    if (to.kind === "folder") {
      this.#makeFolder(path);
      return;
    }
    const content = this.#content(path, to);
    this.#makeFolder(dirname(path));
    this.#makeWritable(dirname(path));
    const options = { mode: to.mode, durable: false, temporary: this.temporary, overwrite: this.#cleared.has(path) };
    atEntry(this.files, path, (entry) => {
      if (to.kind === "link") symlinkSync(content, systemPath(entry));
      else writeWhole(entry, content, options);
    });
  }

  setFolderMode(path: string, mode: number): void {
    this.#opened.delete(path);
    try {
      this.files.inFolder(path, (pinned) => chmodSync(pinned, mode));
    } catch (error) {
      // A folder that cannot be read cannot be pinned.
      if (!AgentError.is(error, "permission_denied") || !this.stat(path)?.isDirectory()) throw error;
      atEntry(this.files, path, (entry) => chmodSync(systemPath(entry), mode));
    }
  }

  /** Undefined if nothing is there. */
  stat(path: string): Stats | undefined {
    try {
      if (path === this.store.root) return lstatSync(path);
      return atEntry(this.files, path, (entry) => lstatSync(systemPath(entry)));
    } catch (error) {
      if (AgentError.is(error, "file_not_found")) return undefined;
      throw error;
    }
  }

  /** Gives the read-only folders their modes back. */
  close(): void {
    for (const [path, mode] of [...this.#opened].reverse()) this.setFolderMode(path, mode);
  }

  #makeFolder(path: string): void {
    // The parent of a granted folder is out of reach, so the folder itself is asked.
    if (!isInside(this.store.root, path) && this.#isFolder(path)) return;
    const stats = this.stat(path);
    if (stats?.isSymbolicLink()) throw new AgentError("invalid_path", `${this.store.shown(path)} is now a link.`);
    if (stats) return;
    this.#makeFolder(dirname(path));
    this.#makeWritable(dirname(path));
    atEntry(this.files, path, (entry) => mkdirSync(systemPath(entry)));
  }

  #isFolder(path: string): boolean {
    try {
      return this.files.inFolder(path, () => true);
    } catch {
      return false;
    }
  }

  #makeWritable(folder: string): void {
    const { mode, uid } = this.files.inFolder(folder, (pinned) => lstatSync(`${pinned}/.`));
    if ((mode & OWNER_ALL) === OWNER_ALL || uid !== process.getuid?.()) return;
    this.setFolderMode(folder, (mode & 0o7777) | OWNER_ALL);
    this.#opened.set(folder, mode & 0o7777);
  }

  #content(path: string, { blob = "" }: FileState): Buffer {
    const bytes = this.store.contents.read(blob);
    if (!bytes) throw new AgentError("checkpoint_lost", `${path} has no copy any more.`);
    return bytes;
  }
}
