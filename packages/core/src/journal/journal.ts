import { AgentError } from "../agent-error.js";
import type { JournalEntry } from "./entry.js";

/** The port to the storage of one session. */
export interface Journal {
  /**
   * Stores all of the entries or none. Fails with the code `journal_conflict` unless the last stored `seq` is
   * `expectedSeq`. With `durable`, they must survive a power cut before this resolves.
   */
  append(expectedSeq: number, entries: readonly JournalEntry[], options?: { durable?: boolean }): Promise<void>;
  read(afterSeq: number): Promise<JournalEntry[]>;
  /**
   * Other processes store commands here too, so a writer who is behind catches up and tries again. Such a journal must
   * see to it by itself that only one of them runs the turn.
   */
  readonly shared?: boolean;
}

/** The error that a `Journal` throws at a writer who is behind. */
export function journalConflict(): AgentError {
  return new AgentError("journal_conflict", "Another process has written to this session. Open it again to go on.");
}

/** A journal that lasts as long as the object. */
export class MemoryJournal implements Journal {
  readonly #entries: JournalEntry[] = [];

  async append(expectedSeq: number, entries: readonly JournalEntry[]): Promise<void> {
    if (expectedSeq !== this.#entries.length) throw journalConflict();
    this.#entries.push(...entries);
  }

  async read(afterSeq: number): Promise<JournalEntry[]> {
    return this.#entries.slice(afterSeq);
  }
}
