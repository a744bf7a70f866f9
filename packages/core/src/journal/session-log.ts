import { AgentError, errorMessage } from "../agent-error.js";
import type { AgentEvent } from "../protocol/events.js";
import { redactPayloads } from "../redact.js";
import { type EntryBody, JOURNAL_VERSION, type JournalEntry } from "./entry.js";
import { entryToEvent } from "./entry-to-event.js";
import { applyEntry, foldJournal } from "./fold.js";
import type { Journal } from "./journal.js";
import { emptyState, type SessionState } from "./state.js";

/** A journal with its state. Every write goes through `commit`, which stores, then folds, then announces. */
export class SessionLog {
  #state: SessionState = emptyState();
  #loaded = false;
  #last: Promise<unknown> = Promise.resolve();
  readonly #listeners = new Set<(event: AgentEvent) => void>();
  readonly #failedListeners = new WeakSet<object>();
  readonly #watchers = new Set<() => void>();

  constructor(
    readonly sessionId: string,
    readonly journal: Journal,
    readonly secrets: () => readonly string[],
  ) {}

  get state(): SessionState {
    return this.#state;
  }

  /**
   * Commits run one at a time, and `build` sees the state that its entries will follow. On a shared journal it may be
   * called again, with a later state.
   */
  commit(build: EntryBody[] | ((state: SessionState) => EntryBody[])): Promise<JournalEntry[]> {
    return this.#withLock(async () => {
      for (;;) {
        const bodies = redactPayloads(typeof build === "function" ? build(this.#state) : build, this.secrets());
        try {
          return bodies.length > 0 ? await this.#append(bodies) : [];
        } catch (error) {
          const behind = this.journal.shared && AgentError.is(error, "journal_conflict");
          if (!behind || !(await this.#catchUp())) throw error;
        }
      }
    });
  }

  /** Takes in what other processes have stored. */
  async refresh(): Promise<void> {
    await this.#withLock(() => this.#catchUp());
  }

  onEvent(listener: (event: AgentEvent) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Calls `watcher` after each commit. */
  onChange(watcher: () => void): () => void {
    this.#watchers.add(watcher);
    return () => this.#watchers.delete(watcher);
  }

  /** Sends out an event without storing it. A listener that throws is reported once, and stops nothing. */
  announce(event: AgentEvent): void {
    const failures: string[] = [];
    for (const listener of this.#listeners) {
      try {
        listener(event);
      } catch (error) {
        if (!this.#failedListeners.has(listener)) failures.push(errorMessage(error));
        this.#failedListeners.add(listener);
      }
    }
    for (const failure of failures) {
      const text = `An event listener threw on ${event.type}: ${failure}`;
      this.announce({ type: "notice", kind: "warning", text, sessionId: this.sessionId });
    }
  }

  #withLock<Result>(work: () => Promise<Result>): Promise<Result> {
    const done = this.#last.then(async () => {
      if (!this.#loaded) await this.#load();
      return work();
    });
    this.#last = done.catch(() => undefined);
    return done;
  }

  async #catchUp(): Promise<boolean> {
    const entries = await this.journal.read(this.#state.seq);
    if (entries.length > 0) await this.#take(entries);
    return entries.length > 0;
  }

  async #load(): Promise<void> {
    this.#state = foldJournal(await this.journal.read(0));
    this.#loaded = true;
  }

  async #append(bodies: EntryBody[]): Promise<JournalEntry[]> {
    const { seq } = this.#state;
    const ts = Date.now();
    const entries = bodies.map(
      (body, index): JournalEntry => ({ v: JOURNAL_VERSION, seq: seq + index + 1, ts, ...body }),
    );
    await this.journal.append(seq, entries, { durable: bodies.some(mustBeDurable) });
    await this.#take(entries);
    return entries;
  }

  async #take(entries: JournalEntry[]): Promise<void> {
    if (entries.some((entry) => entry.type === "rewound")) await this.#load();
    else for (const entry of entries) applyEntry(this.#state, entry);
    for (const entry of entries) {
      const event = entryToEvent(this.sessionId, entry);
      if (event) this.announce(event);
    }
    for (const watcher of this.#watchers) watcher();
  }
}

/** What a person gave us, and the start of a side effect. Anything else can be worked out again after a power cut. */
function mustBeDurable(body: EntryBody): boolean {
  if (body.type === "call_started") return body.effect;
  return ["turn_started", "message_queued", "request_opened", "request_closed", "rewound"].includes(body.type);
}
