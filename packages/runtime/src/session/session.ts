import {
  AgentError,
  type AgentEvent,
  type AgentRequest,
  type Command,
  entryToEvent,
  type Journal,
  type SessionState,
  type TurnEngine,
} from "@zq/core";
import type { RuntimeExtension } from "./runtime-extension.js";

/** The most live events that wait for a slow subscriber. Past it, deltas are dropped and the rest is read back. */
const MAX_BACKLOG = 10_000;

/** Drives one engine, so that a slow or absent client never stalls a turn. Get one from `Agent.openSession`. */
export class Session {
  readonly #engine: TurnEngine;
  readonly #journal: Journal;
  readonly #release: () => Promise<void>;
  readonly #extensions: readonly RuntimeExtension[];
  readonly #ended = new AbortController();
  #draining: Promise<void> | undefined;
  #again = false;
  #closing: Promise<void> | undefined;

  constructor(
    engine: TurnEngine,
    journal: Journal,
    release: () => Promise<void>,
    extensions: readonly RuntimeExtension[] = [],
  ) {
    this.#extensions = extensions;
    this.#engine = engine;
    this.#journal = journal;
    this.#release = release;
  }

  get id(): string {
    return this.#engine.sessionId;
  }

  /** The fold of the journal. Do not change it. */
  get state(): SessionState {
    return this.#engine.state;
  }

  get pending(): AgentRequest[] {
    return [...this.state.pending.values()];
  }

  /** A turn that a crash left open counts as `running`; `resume` goes on with it. */
  get status(): "idle" | "running" | "waiting" {
    if (this.state.pending.size > 0) return "waiting";
    return this.state.turn || this.state.compacting || this.state.queue.length > 0 ? "running" : "idle";
  }

  /** About how many tokens the next request will have, and the model's window if that is known. */
  context(): Promise<{ tokens: number; window?: number }> {
    return this.#engine.context();
  }

  /** Resolves with the command's own events once it is stored. The work that follows goes on in the background. */
  async send(command: Command): Promise<AgentEvent[]> {
    const events = await this.store(command);
    if (["message", "answer", "interrupt", "compact"].includes(command.type)) this.resume();
    return events;
  }

  /** Like `send`, but starts no work: that is left to `resume`, here or in another process. */
  async store(command: Command): Promise<AgentEvent[]> {
    if (this.#closing) throw new AgentError("closed", "This session is closed. Open it again to go on.");
    return this.#engine.send(this.#checked(command));
  }

  /** Takes in what other processes have stored in a `shared` journal. */
  refresh(): Promise<void> {
    return this.#engine.refresh();
  }

  /** Goes on with whatever the journal left unfinished. */
  resume(): void {
    this.#again = true;
    this.#draining ??= this.#drain();
  }

  /** Resolves when nothing more will happen without a command. */
  async settled(): Promise<void> {
    while (this.#draining) await this.#draining;
  }

  /** Calls `listener` with each event from now on. It must not throw. Returns the way to stop. */
  onEvent(listener: (event: AgentEvent) => void): () => void {
    return this.#engine.onEvent(listener);
  }

  /** The stored events after `afterSeq`. */
  async history(afterSeq = 0): Promise<AgentEvent[]> {
    return (await this.#journal.read(afterSeq)).flatMap((entry) => entryToEvent(this.id, entry) ?? []);
  }

  /** The stored events after `afterSeq`, then the live ones, each once, until `signal` fires or the session closes. */
  async *subscribe(afterSeq = 0, signal?: AbortSignal): AsyncGenerator<AgentEvent, void> {
    const stops = signal ? [signal, this.#ended.signal] : [this.#ended.signal];
    const backlog: AgentEvent[] = [];
    let seen = afterSeq;
    let behind = true;
    let wake = (): void => undefined;
    const rouse = (): void => wake();
    const stopListening = this.onEvent((event) => {
      if (backlog.push(event) > MAX_BACKLOG) {
        backlog.length = 0;
        behind = true;
      }
      wake();
    });
    for (const stop of stops) stop.addEventListener("abort", rouse);
    try {
      while (!signal?.aborted) {
        if (!behind && backlog.length === 0) {
          if (this.#ended.signal.aborted) return;
          await new Promise<void>((resolve) => {
            wake = resolve;
          });
        }
        const readBack = behind;
        behind = false;
        const events = readBack ? await this.history(seen) : backlog.splice(0);
        // Deltas that came before an event which was already read back are out of date.
        const stale = events.findLastIndex(({ seq }) => seq !== undefined && seq <= seen);
        for (const event of events.slice(stale + 1)) {
          seen = event.seq ?? seen;
          yield event;
        }
      }
    } finally {
      stopListening();
      for (const stop of stops) stop.removeEventListener("abort", rouse);
    }
  }

  /**
   * Frees the session's lock and processes. Pending requests stay pending, and a running turn stays open for whoever
   * resumes it; a side effect that is under way finishes first. Send `interrupt` before to end the turn instead.
   */
  close(): Promise<void> {
    this.#closing ??= (async () => {
      this.#engine.halt();
      await this.settled();
      try {
        await this.#release();
      } finally {
        this.#ended.abort();
      }
    })();
    return this.#closing;
  }

  #checked(command: Command): Command {
    if (command.type !== "update") return command;
    const changes = this.#extensions.reduce(
      (next, extension) => extension.beforeUpdate?.(next) ?? next,
      command.changes,
    );
    return { ...command, changes };
  }

  async #drain(): Promise<void> {
    try {
      while (this.#again) {
        this.#again = false;
        await this.#engine.advance();
      }
    } finally {
      this.#draining = undefined;
    }
  }
}
