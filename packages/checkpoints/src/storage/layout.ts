import { hash } from "node:crypto";
import { join } from "node:path";

/** Where one workspace's checkpoints lie. The format's version is in the path, so no release misreads another's. */
export class Layout {
  /** Holds the stores of all workspaces. */
  readonly all: string;
  #store: string | undefined;

  constructor(
    readonly dataDir: string,
    readonly workspace: string,
    readonly version: 1 | 2 = 2,
  ) {
    this.all = join(dataDir, "checkpoints", `v${version}`);
  }

  get store(): string {
    this.#store ??= join(this.all, hash("sha256", this.workspace).slice(0, 16));
    return this.#store;
  }

  get packs(): string {
    return join(this.store, "packs");
  }

  /** Says where each content lies, so that it is stored once. */
  get index(): string {
    return join(this.store, "index");
  }

  get activity(): string {
    return join(this.store, "activity");
  }

  get recoverable(): string {
    return join(this.store, "recoverable");
  }

  get sessions(): string {
    return join(this.store, "sessions");
  }

  /** Names the latest snapshot, which the next one starts from. */
  get latest(): string {
    return join(this.store, "latest.json");
  }

  session(id: string): string {
    return join(this.sessions, `s-${encodeURIComponent(id)}`);
  }

  turn(sessionId: string, turnSeq: number): string {
    return join(this.session(sessionId), `${turnSeq}.jsonl`);
  }

  /** Exists while a turn is being recorded. */
  recording(sessionId: string): string {
    return join(this.session(sessionId), this.version === 1 ? "open.json" : "open.jsonl");
  }

  undone(sessionId: string): string {
    return join(this.session(sessionId), "undone.json");
  }
}
