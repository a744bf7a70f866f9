import { type AgentEvent, entryToEvent } from "../engine/events.js";
import { type EntryBody, JOURNAL_VERSION, type JournalEntry } from "./entry.js";
import { applyEntry, foldJournal } from "./fold.js";
import type { Journal } from "./journal.js";
import { redact } from "./redact.js";
import { emptyState, type SessionState } from "./state.js";

/** A journal with its state. Every write goes through `commit`, which stores, then folds, then announces. */
export class SessionLog {
  #state: SessionState = emptyState();
  #loaded = false;
  #last: Promise<unknown> = Promise.resolve();
  readonly #listeners = new Set<(event: AgentEvent) => void>();
  readonly #watchers = new Set<() => void>();

  constructor(
    readonly sessionId: string,
    readonly journal: Journal,
    readonly secrets: () => readonly string[],
  ) {}

  get state(): SessionState {
    return this.#state;
  }

  /** Commits run one at a time, and `build` sees the state that its entries will follow. */
  commit(build: EntryBody[] | ((state: SessionState) => EntryBody[])): Promise<JournalEntry[]> {
    const done = this.#last.then(async () => {
      if (!this.#loaded) await this.#load();
      const bodies = redact(typeof build === "function" ? build(this.#state) : build, this.secrets());
      return bodies.length > 0 ? this.#append(bodies) : [];
    });
    this.#last = done.catch(() => undefined);
    return done;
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

  /** Sends out an event without storing it. */
  announce(event: AgentEvent): void {
    for (const listener of this.#listeners) listener(event);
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
    if (bodies.some((body) => body.type === "rewound")) await this.#load();
    else for (const entry of entries) applyEntry(this.#state, entry);
    for (const entry of entries) {
      const event = entryToEvent(this.sessionId, entry);
      if (event) this.announce(event);
    }
    for (const watcher of this.#watchers) watcher();
    return entries;
  }
}

/** What a person gave us, and the start of a side effect. Anything else can be worked out again after a power cut. */
function mustBeDurable(body: EntryBody): boolean {
  if (body.type === "call_started") return body.effect;
  return ["turn_started", "message_queued", "request_opened", "request_closed", "rewound"].includes(body.type);
}
