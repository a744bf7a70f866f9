import {
  closeSync,
  fdatasyncSync,
  fstatSync,
  fsyncSync,
  ftruncateSync,
  openSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { AgentError, entryProblem, errorMessage, type Journal, type JournalEntry, journalConflict } from "@zq/core";

/** On disk, every line of an append but its last has `more`, so that a torn append is dropped whole. */
type Line = JournalEntry & { more?: true };

/**
 * A journal in a JSON Lines file. Its caller holds the session's lock.
 * Writes are synchronous: they take microseconds, which is less than a trip through the thread pool.
 */
export class FileJournal implements Journal {
  readonly #path: string;
  #descriptor: number | undefined;
  #end: { seq: number; bytes: number } | undefined;
  #folderSynced = false;
  #closed = false;

  constructor(path: string) {
    this.#path = path;
  }

  async read(afterSeq: number): Promise<JournalEntry[]> {
    return this.#end && afterSeq >= this.#end.seq ? [] : this.#scan().entries.slice(afterSeq);
  }

  async append(expectedSeq: number, entries: readonly JournalEntry[], options?: { durable?: boolean }): Promise<void> {
    if (this.#closed) throw new AgentError("closed", "This session is closed. Open it again to go on.");
    const end = this.#end ?? this.#scan().end;
    if (end.seq !== expectedSeq) throw journalConflict();
    const lines = entries.map((entry, index) => (index < entries.length - 1 ? { ...entry, more: true } : entry));
    const bytes = Buffer.from(lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    try {
      const isNew = this.#descriptor === undefined;
      this.#descriptor ??= openSync(this.#path, "a", 0o600);
      // A deleted file still takes writes, and loses them.
      const { nlink, size } = fstatSync(this.#descriptor);
      if (nlink === 0 || size < end.bytes) throw new Error(`${this.#path} was deleted or cut while it was in use`);
      // Cuts off what a crash or a failed write left after the last whole append.
      if (isNew) ftruncateSync(this.#descriptor, end.bytes);
      writeFileSync(this.#descriptor, bytes);
      if (options?.durable) this.#sync(this.#descriptor);
    } catch (error) {
      this.release();
      const next = /ENOSPC|EDQUOT|EFBIG/.test(errorMessage(error)) ? "The disk is full: free some space" : "Mend that";
      throw new AgentError(
        "journal_write",
        `Could not save the session (${errorMessage(error)}). ${next}, then resume.`,
      );
    }
    this.#end = { seq: end.seq + entries.length, bytes: end.bytes + bytes.length };
  }

  /** Lets go of the file until the next append. */
  release(): void {
    if (this.#descriptor !== undefined) closeSync(this.#descriptor);
    this.#descriptor = undefined;
  }

  close(): void {
    this.#closed = true;
    this.release();
  }

  #sync(descriptor: number): void {
    fdatasyncSync(descriptor);
    if (this.#folderSynced || process.platform === "win32") return;
    // A new file survives a power cut only once its name does.
    const folder = openSync(dirname(this.#path), "r");
    try {
      fsyncSync(folder);
    } finally {
      closeSync(folder);
    }
    this.#folderSynced = true;
  }

  #scan(): { entries: JournalEntry[]; end: { seq: number; bytes: number } } {
    const bytes = readIfPresent(this.#path);
    const entries: JournalEntry[] = [];
    const end = { seq: 0, bytes: 0 };
    for (let start = 0, stop = bytes.indexOf(10); stop !== -1; start = stop + 1, stop = bytes.indexOf(10, start)) {
      const text = bytes.toString("utf8", start, stop).trim();
      if (!text) continue;
      const line = parseLine(text);
      if (!line && !bytes.toString("utf8", stop).trim()) break;
      const problem = line?.seq === entries.length + 1 ? entryProblem(line) : "";
      if (!line || problem !== undefined) {
        const number = bytes.toString("latin1", 0, start).split("\n").length;
        const cause = `this entry is damaged${problem && `: ${problem}`}`;
        throw new AgentError(
          "journal_corrupt",
          `${this.#path}, line ${number}: ${cause}. Restore the file, or cut it off there.`,
        );
      }
      if (line.more) delete line.more;
      else Object.assign(end, { seq: line.seq, bytes: stop + 1 });
      entries.push(line);
    }
    this.#end ??= end;
    return { entries: entries.slice(0, this.#end.seq), end };
  }
}

export function parseLine(text: string): Line | undefined {
  try {
    return (JSON.parse(text) as Line | null) ?? undefined;
  } catch {
    return undefined;
  }
}

export function readIfPresent(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "ENOENT") return Buffer.alloc(0);
    throw new AgentError("journal_read", `Could not read ${path} (${errorMessage(error)}). Check its permissions.`);
  }
}
