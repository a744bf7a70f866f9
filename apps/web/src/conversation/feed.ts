import type { Client } from "@zq/client";
import { type AgentEvent, emptyView, reduceView, type SessionView, type ShownMessage } from "@zq/core/protocol";
import { Value } from "../storage/value.js";

/** Events that arrive within this time are shown together. */
const FRAME_MS = 40;
/** A few screens of events. Rendering them is most of the time that a long session takes to open. */
const FIRST_PAGE = 60;

export interface FeedState {
  /** Of the pages that are loaded, so its settings and sums may be partial. Missing until the latest page has loaded. */
  view?: SessionView;
  messageIds: ReadonlySet<string>;
  hasEarlier: boolean;
  error?: unknown;
}

/** One session's latest page of history and all that follows it. Earlier pages load on demand. */
export class Feed extends Value<FeedState> {
  #events: AgentEvent[] = [];
  #view = emptyView();
  #before: number | undefined;
  #seq: number | undefined;
  readonly #messageIds = new Set<string>();
  readonly #takingBack = new Map<string, (message: ShownMessage) => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly client: Client,
    private readonly sessionId: string,
  ) {
    super({ messageIds: new Set(), hasEarlier: false });
  }

  /** Goes on from where an earlier call stopped. */
  async follow(signal: AbortSignal): Promise<void> {
    const { sessions } = this.client;
    try {
      if (this.#seq === undefined) {
        const page = await sessions.history(this.sessionId, { limit: FIRST_PAGE });
        if (signal.aborted) return;
        this.#seq = page.seq;
        this.#addEarlier(page);
      }
      this.#publish();
      for await (const event of sessions.open(this.sessionId).subscribe(this.#seq, signal)) this.#take(event);
    } catch (error) {
      this.set({ ...this.get(), error });
    }
  }

  async loadEarlier(): Promise<void> {
    this.#addEarlier(await this.client.sessions.history(this.sessionId, { before: this.#before }));
    this.#publish();
  }

  /** `restore` gets a queued message if it is withdrawn, and is never called if the model got it first. */
  whenWithdrawn(messageId: string, restore: (message: ShownMessage) => void): void {
    this.#takingBack.set(messageId, restore);
  }

  #addEarlier({ events, before }: { events: AgentEvent[]; before?: number }): void {
    for (const event of events) if ("messageId" in event) this.#messageIds.add(event.messageId);
    this.#events = [...events, ...this.#events];
    this.#before = before;
    this.#view = { ...reduceView(emptyView(), this.#events), inProgress: this.#view.inProgress };
  }

  #take(event: AgentEvent): void {
    if (event.type === "message_withdrawn") {
      const queued = this.#view.queue.find(({ messageId }) => messageId === event.messageId);
      this.#takingBack.get(event.messageId)?.(queued ?? event);
    }
    if (event.seq !== undefined) {
      this.#seq = event.seq;
      this.#events.push(event);
    }
    this.#view = reduceView(this.#view, [event]);
    if ("messageId" in event) {
      // At once, because the message takes the place of its copy from the outbox.
      this.#messageIds.add(event.messageId);
      this.#publish();
    } else this.#timer ??= setTimeout(() => this.#publish(), FRAME_MS);
  }

  #publish(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.set({ view: this.#view, messageIds: this.#messageIds, hasEarlier: this.#before !== undefined });
  }
}
