import { chmodSync, mkdirSync, symlinkSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { AgentError, errorMessage, type Root } from "@zq/core";
import type { RootedFiles } from "@zq/host";
import type { UndoPlan } from "./checkpoints.js";
import { capture, type FileState, isRestorable, type State, sameState } from "./file-state.js";
import { Pacer } from "./pacer.js";
import { hashOf, readBlob } from "./packs.js";
import type { Store } from "./store.js";
import { type Changes, listed } from "./turn-record.js";

interface Step {
  path: string;
  /** What is there now. Undefined if that cannot be known. */
  now: State | undefined;
  to: State;
  conflict: boolean;
}

/** Takes some paths from their `after` back to their `before`. It writes through no link. */
export class Restoration {
  /** The changes that would reverse this one. */
  readonly reverse: Changes = {};
  readonly #files: RootedFiles;
  readonly #pacer = new Pacer();
  readonly #steps: Step[] = [];
  readonly #warnings: string[] = [];

  constructor(
    private readonly store: Store,
    roots: readonly Root[],
  ) {
    this.#files = store.files(roots);
  }

  /** Compares the changes with what is there now. With `force`, it keeps a copy of each conflict and takes it on. */
  async prepare(changes: Changes, force: boolean): Promise<void> {
    const unkept: string[] = [];
    await this.store.write(async (put) => {
      for (const [path, { before, after, shared = false }] of Object.entries(changes).sort(([a], [b]) =>
        a < b ? -1 : 1,
      )) {
        if (this.#pacer.due) await this.#pacer.rest();
        if (!isRestorable(before) || !isRestorable(after)) {
          unkept.push(this.store.shown(path));
          continue;
        }
        const now = capture(this.#files, path, force ? put : hashOf, after?.blob);
        const done = now !== undefined && sameState(now, before);
        const expected = now !== undefined && sameState(now, after);
        const conflict = !done && (now === undefined || !isRestorable(now) || (!force && (shared || !expected)));
        if (!conflict) this.reverse[path] = { before: done || expected ? after : (now ?? null), after: before };
        if (!done) this.#steps.push({ path, now, to: before, conflict });
      }
    });
    if (unkept.length > 0)
      this.#warnings.push(`Changed, but over 10 MB or unreadable, and so left as they are: ${listed(unkept)}.`);
  }

  /** Goes on past a path that fails, and reports it. */
  async apply(): Promise<void> {
    const failures: string[] = [];
    const each = async (steps: Step[], work: (step: Step) => void): Promise<void> => {
      for (const step of steps) {
        if (this.#pacer.due) await this.#pacer.rest();
        try {
          if (!step.conflict) work(step);
        } catch (error) {
          // A new folder stays if it holds ignored files, or someone else's.
          if (!step.to && AgentError.is(error, "directory_not_empty")) continue;
          step.conflict = true;
          failures.push(errorMessage(error).replace(step.path, () => this.store.shown(step.path)));
        }
      }
    };
    const deepestFirst = this.#steps.toReversed();
    await each(deepestFirst, (step) => this.#clear(step));
    await each(this.#steps, ({ path, to }) => to && this.#create(path, to));
    // A folder that cannot be written gets its mode only once it is filled.
    await each(deepestFirst, ({ path, to }) => {
      if (to?.kind === "folder") this.#files.inFolder(path, (pinned) => chmodSync(pinned, to.mode));
    });
    if (failures.length > 0) this.#warnings.push(`Not put back: ${listed(failures)}`);
  }

  get plan(): Pick<UndoPlan, "files" | "warnings"> {
    const parents = new Set(this.#steps.map(({ path }) => dirname(path)));
    const files = this.#steps.flatMap(({ path, now, to, conflict }): UndoPlan["files"] => {
      const folder = (to?.kind ?? "folder") === "folder" && (now?.kind ?? "folder") === "folder" && Boolean(to ?? now);
      if (folder && parents.has(path)) return [];
      return [{ path: this.store.shown(path) + (folder ? "/" : ""), action: to ? "restore" : "delete", conflict }];
    });
    return { files, warnings: this.#warnings };
  }

  /** Removes what cannot simply be written over. */
  #clear({ path, now, to }: Step): void {
    if (!now) return;
    this.#requireNoLink(dirname(path), path);
    const stats = this.#files.stat(path);
    if (now.kind !== "folder" && stats?.ctimeMs !== now.ctime && stats?.mtimeMs !== now.mtime) {
      throw new AgentError("file_changed", `${path} changed just now.`);
    }
    // Writing into a hard link that the turn made would change the file that it was linked to.
    const linked = now.kind === "file" && to?.ino !== now.ino && (stats?.nlink ?? 0) > 1;
    if (to?.kind === now.kind && now.kind !== "link" && !linked) return;
    if (to?.blob) this.#content(path, to);
    this.#files.remove(path);
  }

  #create(path: string, to: FileState): void {
    this.#requireNoLink(path, path);
    if (to.kind === "file") {
      this.#files.write(path, this.#content(path, to), { mode: to.mode, durable: false });
    } else if (!this.#files.stat(path)) {
      const folder: FileState = { ...to, kind: "folder" };
      if (dirname(path) !== this.store.root) this.#create(dirname(path), folder);
      const target = to.kind === "link" ? this.#content(path, to) : undefined;
      const make = (entry: string): void => (target ? symlinkSync(target, entry) : mkdirSync(entry));
      this.#files.inFolder(dirname(path), (pinned) => make(join(pinned, basename(path))), path);
    }
  }

  #content(path: string, { blob = "" }: FileState): Buffer {
    const bytes = readBlob(this.store.layout.packs, blob);
    if (!bytes) throw new AgentError("checkpoint_lost", `${path} has no copy any more.`);
    return bytes;
  }

  #requireNoLink(checked: string, path: string): void {
    if (this.#files.resolve(checked, { write: true }) !== checked)
      throw new AgentError("invalid_path", `${path} is now behind a link.`);
  }
}
