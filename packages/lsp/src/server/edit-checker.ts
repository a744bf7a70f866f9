import { errorMessage, type Spawn } from "@zq/core";
import type { Change } from "../edits/find-changes.js";
import type { Texts } from "../edits/session-files.js";
import type { CheckedFile, FoundError } from "../errors/file-error.js";
import { oneLine } from "../errors/list-errors.js";
import { matchErrors } from "../errors/match-errors.js";
import type { LanguageServerConfig } from "../options.js";
import type { LanguageServer } from "./language-server.js";

/** Edits stop waiting for a server that has been behind for this long. */
const BEHIND_MS = 5000;
const IDLE_MS = 600_000;

export interface CheckerSetup {
  name: string;
  config: LanguageServerConfig;
  workspace: string;
  spawn: Spawn;
  timeoutMs: number;
}

/** A new error that has not been reported yet, with the edit that introduced it. */
export interface Finding<Edit> extends FoundError {
  edit: Edit;
}

/**
 * Finds the errors that each edit adds, by having one server check the texts from before it and from after it. The
 * texts are copies, so that also works when the server gets to them long after the edit.
 */
export class EditChecker<Edit> {
  /** Each later check moves them with their lines, and drops those that are mended. */
  readonly findings = new Set<Finding<Edit>>();
  /** The texts that the findings are true of. */
  texts: Texts = new Map();
  #checked = new Map<string, CheckedFile>();
  #server: LanguageServer | undefined;
  #queue: Promise<void> = Promise.resolve();
  #queued = 0;
  #busySince = 0;
  #idle: NodeJS.Timeout | undefined;
  #ended = false;
  #notice: string | undefined;
  #calledSlow = false;

  constructor(readonly setup: CheckerSetup) {}

  get busy(): boolean {
    return this.#queued > 0 && !this.#ended;
  }

  /** The time after which waiting for it is not worth while. */
  get behindAt(): number {
    return this.busy ? this.#busySince + BEHIND_MS : Number.POSITIVE_INFINITY;
  }

  /** `before` holds the `written` files and others that the edit may break. `changes` settles once it has run. */
  checkEdit(
    edit: Edit,
    { before, written, changes }: { before: Texts; written: string[]; changes: Promise<Change[]> },
  ): { checkedBefore: Promise<void>; checkedAfter: Promise<void> } {
    const checkedBefore = this.#enqueue(async () => {
      const texts = new Map(before);
      // The file may be on disk by now, and its new text must not count as old.
      for (const path of written) texts.set(path, before.get(path) ?? "");
      await this.#check(texts, written);
    });
    const checkedAfter = this.#enqueue(async () => {
      const made = (await changes).filter(({ path }) => written.includes(path));
      if (made.length > 0) await this.#findNew(edit, before, made);
    });
    return { checkedBefore, checkedAfter };
  }

  /** Brings the findings up to date with files that something else has changed. */
  recheck(texts: Texts): Promise<void> {
    // A file that can no longer be read takes its findings with it.
    const unread = [...this.texts.keys()].map((path): [string, undefined] => [path, undefined]);
    return this.#enqueue(() => this.#check(new Map([...unread, ...texts])));
  }

  /** What the user has to be told about the server. Each notice is given once. */
  takeNotice(): string | undefined {
    const { name, timeoutMs } = this.setup;
    if (!this.#calledSlow && performance.now() >= this.behindAt) {
      this.#calledSlow = true;
      return (
        `The language server ${name} is slow to answer, so edits do not wait for it. Its errors will come later, ` +
        `unless it stays silent for ${timeoutMs / 1000} seconds and is ended.`
      );
    }
    const notice = this.#notice;
    this.#notice = undefined;
    return notice;
  }

  end(): void {
    this.#ended = true;
    clearTimeout(this.#idle);
    this.#stopServer();
  }

  async #findNew(edit: Edit, before: Texts, changes: Change[]): Promise<void> {
    const old = this.#checked;
    await this.#check(new Map([...before, ...changes.map(({ path, after }) => [path, after] as const)]));
    for (const [path, now] of this.#checked) {
      if (!before.has(path)) continue;
      const oldPath = changes.find((change) => change.path === path)?.movedFrom?.path ?? path;
      const was = before.get(oldPath) === undefined ? undefined : old.get(oldPath);
      const known = new Set(was && matchErrors(was, now).values());
      for (const error of now.errors) if (!known.has(error)) this.findings.add({ edit, path, error });
    }
  }

  async #check(given: Texts, postponed?: string[]): Promise<void> {
    const texts = new Map(given);
    for (const { path } of this.findings) if (!texts.has(path)) texts.set(path, this.texts.get(path));
    const server = this.#server ?? (await this.#startServer());
    const timer = setTimeout(() => this.#timeOut(), this.setup.timeoutMs).unref();
    const checked = await server.check(texts, postponed).finally(() => clearTimeout(timer));
    this.#moveFindings(checked);
    this.#checked = checked;
    this.texts = texts;
  }

  #moveFindings(checked: Map<string, CheckedFile>): void {
    for (const path of new Set([...this.findings].map((finding) => finding.path))) {
      const [was, now] = [this.#checked.get(path), checked.get(path)];
      const matches = was && now && matchErrors(was, now);
      for (const finding of this.findings) {
        if (finding.path !== path) continue;
        const moved = matches?.get(finding.error);
        if (moved) finding.error = moved;
        else this.findings.delete(finding);
      }
    }
  }

  #enqueue(work: () => Promise<void>): Promise<void> {
    if (this.#queued++ === 0) this.#busySince = performance.now();
    clearTimeout(this.#idle);
    this.#queue = this.#queue
      .then(() => (this.#ended ? undefined : work()))
      .catch((error: unknown) => this.#fail(errorMessage(error)))
      .finally(() => {
        if (--this.#queued === 0 && !this.#ended) this.#idle = setTimeout(() => this.#stopServer(), IDLE_MS).unref();
      });
    return this.#queue;
  }

  async #startServer(): Promise<LanguageServer> {
    const { LanguageServer } = await import("./language-server.js");
    if (this.#ended) throw new Error("it was ended");
    const server = new LanguageServer(this.setup.config, this.setup.workspace, this.setup.spawn);
    this.#server = server;
    void server.lost.then((cause) => {
      if (this.#server === server) this.#fail(cause);
    });
    return server;
  }

  #stopServer(): void {
    this.#server?.end();
    this.#server = undefined;
  }

  #timeOut(): void {
    // The notice that it was slow has said that this would follow.
    if (this.#calledSlow) this.end();
    else this.#fail(`it gave no answer in ${this.setup.timeoutMs / 1000} seconds`);
  }

  #fail(cause: string): void {
    if (this.#ended) return;
    this.end();
    this.#notice =
      `The language server ${this.setup.name} no longer checks edits: ${oneLine(cause)}. ` +
      "Mend it or its setting, and start a new session.";
  }
}
