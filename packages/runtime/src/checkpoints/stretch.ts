import { rmSync, statSync, utimes } from "node:fs";
import { join } from "node:path";
import type { Root } from "@zq/core";
import { capture, type State } from "./file-state.js";
import { movedIn } from "./moved-in.js";
import { Pacer } from "./pacer.js";
import type { Blob } from "./packs.js";
import { readRecord, writeRecord } from "./record-file.js";
import type { Store } from "./store.js";
import { compareTrees, type Folder, loadTree, lookUp, visitTree } from "./tree.js";
import { addChange, listed, type TurnRecord } from "./turn-record.js";

const HEARTBEAT_MS = 1000;
/** For the file system's clock, which is coarse and may be another machine's. */
const CLOCK_SLACK_MS = 250;

/** What the next process needs to close a stretch, if this one is killed. */
interface Saved {
  turnSeq: number;
  started: number;
  roots: Root[];
  /** The snapshot from before its first command. */
  tree?: Blob;
  /** The latest state of each path that a tool named. It stands above the snapshot. */
  named: Record<string, State>;
  /** The named paths whose tool has not ended. */
  pending: string[];
}

/**
 * Records one unbroken stretch of a turn: from its first side effect until the turn ends or waits for the user. What
 * the user does during that wait is therefore in no stretch.
 */
export class Stretch {
  readonly #file: string;
  readonly #record: TurnRecord;
  /** When a tool was running. A file that changed at any other time was changed by someone else. */
  readonly #busy: { from: number; to: number }[] = [];
  #tree: Folder | undefined;
  #heartbeat: NodeJS.Timeout | undefined;

  private constructor(
    private readonly store: Store,
    private readonly sessionId: string,
    private readonly saved: Saved,
  ) {
    this.#file = store.layout.openStretch(sessionId);
    this.#record = readRecord(store.layout.turn(sessionId, saved.turnSeq)) ?? { changes: {}, warnings: [] };
  }

  static open(store: Store, sessionId: string, turnSeq: number): Stretch {
    const stretch = new Stretch(store, sessionId, { turnSeq, started: Date.now(), roots: [], named: {}, pending: [] });
    const beat = (): void => utimes(stretch.#file, new Date(), new Date(), () => undefined);
    stretch.#heartbeat = setInterval(beat, HEARTBEAT_MS).unref();
    return stretch;
  }

  /** The stretch that a killed process left open, if any. Its heartbeat says until when it ran. */
  static recover(store: Store, sessionId: string): Stretch | undefined {
    const file = store.layout.openStretch(sessionId);
    const saved = readRecord<Saved>(file);
    if (!saved) return undefined;
    const stretch = new Stretch(store, sessionId, saved);
    stretch.#busy.push({ from: saved.started, to: statSync(file).mtimeMs + HEARTBEAT_MS });
    stretch.#tree = saved.tree ? loadTree(store.layout.packs, saved.tree) : undefined;
    if (saved.tree && !stretch.#tree) stretch.warn("The checkpoint from before its commands is lost.");
    return stretch;
  }

  get turnSeq(): number {
    return this.saved.turnSeq;
  }

  get hasSnapshot(): boolean {
    return this.#tree !== undefined;
  }

  warn(text: string): void {
    if (!this.#record.warnings.includes(text)) this.#record.warnings.push(text);
  }

  /** Before the first tool that may change anything. */
  async takeSnapshot(): Promise<void> {
    const tree = await this.store.snapshot();
    // From here on, a change to a named path may be a command's.
    await this.#look(Object.keys(this.saved.named), false);
    this.#tree = tree;
    this.saved.tree = tree.blob;
    writeRecord(this.#file, this.saved);
  }

  /** Before a tool that says which paths it writes. Returns what to call when the tool has ended. */
  async begin(paths: string[], roots: Root[]): Promise<() => Promise<void>> {
    const { saved } = this;
    if (paths.length > 0) {
      saved.roots = roots;
      await this.#look(paths, this.hasSnapshot);
      saved.pending.push(...paths);
      this.#save();
    }
    const busy = { from: Date.now(), to: Number.POSITIVE_INFINITY };
    this.#busy.push(busy);
    return async () => {
      busy.to = Date.now();
      if (paths.length === 0) return;
      await this.#look(paths, true);
      saved.pending = saved.pending.filter((path) => !paths.includes(path));
      this.#save();
    };
  }

  /** Resolves to whether the turn has changed anything. */
  async close(): Promise<boolean> {
    clearInterval(this.#heartbeat);
    const { saved } = this;
    await this.#look(this.#tree ? Object.keys(saved.named) : saved.pending, true);
    try {
      if (this.#tree) await this.#compare(this.#tree, await this.store.snapshot());
    } catch (error) {
      this.warn(`What its commands changed was not recorded: ${(error as Error).message}.`);
    }
    this.#saveRecord();
    rmSync(this.#file, { force: true });
    return Object.keys(this.#record.changes).length > 0;
  }

  async #compare(before: Folder, after: Folder): Promise<void> {
    const { store, saved } = this;
    const { changed, vanished } = compareTrees(before, after, store.root);
    const uncovered: string[] = [];
    const moved: string[] = [];
    const namedBefore = Object.values(this.#record.changes).flatMap((change) => [change.before, change.after]);
    const isMovedIn = movedIn(before, namedBefore, saved.started - CLOCK_SLACK_MS);
    // The sandbox makes this folder in order to protect it.
    const mountPoint = after.entries.find(({ name, folder }) => name === ".agent" && folder?.entries.length === 0);
    const pacer = new Pacer();
    for (const change of changed) {
      if (pacer.due) await pacer.rest();
      const { path } = change;
      if (path in saved.named || (mountPoint && !change.before && path === join(store.root, ".agent"))) continue;
      if (change.after === undefined) uncovered.push(path);
      else {
        const onlyCopy = isMovedIn(path, change.after);
        if (onlyCopy) moved.push(store.shown(path));
        this.#add(path, change.before, change.after, onlyCopy);
      }
    }
    await this.#look(uncovered, true);
    if (moved.length > 0) this.warn(`Moved here from a place that is not covered, and so kept: ${listed(moved)}.`);

    const gone = vanished.filter((path) => !(path in saved.named)).map((path) => store.shown(path));
    if (gone.length > 0) this.warn(`Removed or moved, but ignored and so not kept: ${listed(gone)}.`);
    const ignored: string[] = [];
    visitTree(after, "", ({ skipped }, folder) => {
      for (const name of skipped) ignored.push(join(folder, name));
    });
    if (ignored.length > 0) this.warn(`Changes by commands to these are not covered: ${listed(ignored)}.`);
  }

  /** Notes the present state of some paths. With `ours`, a difference from their last known state is the turn's. */
  async #look(paths: string[], ours: boolean): Promise<void> {
    const { store, saved } = this;
    const files = store.files(saved.roots);
    const pacer = new Pacer();
    await store.write(async (put) => {
      for (const path of paths) {
        if (pacer.due) await pacer.rest();
        const last = path in saved.named ? saved.named[path] : this.#tree && lookUp(this.#tree, store.root, path);
        const now = capture(files, path, put, last?.blob);
        if (now === undefined) continue;
        if (ours && last !== undefined) this.#add(path, last, now);
        saved.named[path] = now;
      }
    });
  }

  #add(path: string, before: State, after: State, keep = false): void {
    // A file keeps its time when its folder is moved, so one from before the stretch says nothing.
    const time = after && after.kind !== "folder" && after.ctime > this.saved.started ? after.ctime : undefined;
    const slack = time !== undefined && time % 1000 === 0 ? 2000 : CLOCK_SLACK_MS;
    const shared = time !== undefined && !this.#busy.some(({ from, to }) => time > from - slack && time < to + slack);
    addChange(this.#record.changes, path, { before, after, shared: shared || keep });
  }

  #save(): void {
    this.#saveRecord();
    writeRecord(this.#file, this.saved);
  }

  #saveRecord(): void {
    const path = this.store.layout.turn(this.sessionId, this.turnSeq);
    const { changes, warnings } = this.#record;
    if (Object.keys(changes).length + warnings.length > 0) writeRecord(path, this.#record);
    else rmSync(path, { force: true });
  }
}
