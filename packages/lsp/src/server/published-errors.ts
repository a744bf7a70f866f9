import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import type { MessageConnection, PublishDiagnosticsParams } from "vscode-languageserver-protocol/node";
import type { FileError } from "../errors/file-error.js";
import { errorsAmong } from "./pull-errors.js";

/** A server may publish a file's errors in parts, and those of other files after them. */
const QUIET_MS = 300;
const POLL_MS = 25;
/** Some servers publish nothing when nothing has changed. A file's first errors may have to wait for the project. */
const SILENCE_MS = { changed: 4000, opened: 30_000 };

interface Published {
  version: number;
  errors: FileError[];
  /** While errors for this version are awaited: the time after which silence means that there is nothing new. */
  awaitedUntil?: number;
}

/** The errors of a server that cannot be asked. Nothing in the protocol says when it has published them all. */
export class PublishedErrors {
  readonly #files = new Map<string, Published>();
  /** The tokens of the work that the server says it is doing, such as loading the project. */
  readonly #working = new Set<unknown>();
  #lastActivity = 0;

  constructor(rpc: MessageConnection) {
    rpc.onNotification("textDocument/publishDiagnostics", ({ uri, version, diagnostics }: PublishDiagnosticsParams) => {
      const file = uri.startsWith("file:") ? this.#files.get(fileURLToPath(uri)) : undefined;
      if (!file || (version ?? file.version) < file.version) return;
      file.errors = errorsAmong(diagnostics);
      file.awaitedUntil = undefined;
      this.#lastActivity = performance.now();
    });
    rpc.onUnhandledProgress(({ token, value }) => {
      if (value?.kind === "begin") this.#working.add(token);
      if (value?.kind === "end" && this.#working.delete(token)) this.#lastActivity = performance.now();
    });
  }

  /** Notes that the server has been sent this version of a file. */
  expect(path: string, version: number): void {
    const known = this.#files.get(path);
    const awaitedUntil = performance.now() + (known ? SILENCE_MS.changed : SILENCE_MS.opened);
    this.#files.set(path, { version, errors: known?.errors ?? [], awaitedUntil });
  }

  forget(path: string): void {
    this.#files.delete(path);
    this.#lastActivity = performance.now();
  }

  errorsIn(path: string): FileError[] {
    return this.#files.get(path)?.errors ?? [];
  }

  /** Waits until the server seems to have published all, or `giveUp` says so. False if it left out a file. */
  async settle(giveUp: () => boolean): Promise<boolean> {
    while (!giveUp() && !this.#isQuiet()) await sleep(POLL_MS, undefined, { ref: false });
    const silent = [...this.#files.values()].filter((file) => file.awaitedUntil !== undefined);
    for (const file of silent) file.awaitedUntil = undefined;
    return silent.length === 0;
  }

  #isQuiet(): boolean {
    const now = performance.now();
    const awaited = [...this.#files.values()].some(({ awaitedUntil = 0 }) => awaitedUntil > now);
    return !awaited && this.#working.size === 0 && now - this.#lastActivity >= QUIET_MS;
  }
}
