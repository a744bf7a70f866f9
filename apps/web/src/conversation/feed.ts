import type { AgentEvent, Client } from "@zq/client";
import { Value } from "../storage/value.js";
import { type Item, Transcript } from "./transcript.js";

/** Events that arrive within this time are shown together. */
const FRAME_MS = 40;
/** A few screens of events. Rendering them is most of the time that a long session takes to open. */
const FIRST_PAGE = 60;

export interface FeedState {
  /** Missing until the latest page has loaded. */
  items?: Item[];
  live: Transcript["live"];
  queued: [messageId: string, text: string][];
  messageIds: ReadonlySet<string>;
  hasEarlier: boolean;
  error?: unknown;
}

/** One session's latest page of history and all that follows it. Earlier pages load on demand. */
export class Feed extends Value<FeedState> {
  #events: AgentEvent[] = [];
  #transcript = new Transcript();
  #before: number | undefined;
  #seq: number | undefined;
  readonly #takingBack = new Map<string, (text: string) => void>();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly client: Client,
    private readonly sessionId: string,
  ) {
    super({ live: { text: "", reasoning: "" }, queued: [], messageIds: new Set(), hasEarlier: false });
  }

  /** Goes on from where an earlier call stopped. */
  async follow(signal: AbortSignal): Promise<void> {
    const { sessions } = this.client;
    try {
      if (this.#seq === undefined) {
        const page = await sessions.history(this.sessionId, { limit: FIRST_PAGE });
        if (signal.aborted) return;
        [this.#events, this.#before, this.#seq] = [page.events, page.before, page.seq];
        this.#transcript = Transcript.of(this.#events);
      }
      this.#publish();
      const onState = (state: string): void => {
        if (state !== "open") return;
        this.#transcript.dropDeltas();
        this.#publishSoon();
      };
      for await (const event of sessions.events(this.sessionId, { after: this.#seq, signal, onState }))
        this.#take(event);
    } catch (error) {
      this.set({ ...this.get(), error });
    }
  }

  async loadEarlier(): Promise<void> {
    const { before, events } = await this.client.sessions.history(this.sessionId, { before: this.#before });
    const { live } = this.#transcript;
    [this.#events, this.#before] = [[...events, ...this.#events], before];
    this.#transcript = Transcript.of(this.#events);
    this.#transcript.live = live;
    this.#publish();
  }

  /** `restore` gets the text of a queued message if it is withdrawn, and is never called if the model got it first. */
  whenWithdrawn(messageId: string, restore: (text: string) => void): void {
    this.#takingBack.set(messageId, restore);
  }

  #take(event: AgentEvent): void {
    if (event.type === "message_withdrawn") this.#takingBack.get(event.messageId)?.(event.text);
    if (event.seq !== undefined) {
      this.#seq = event.seq;
      this.#events.push(event);
    }
    if (event.type === "rewound") this.#transcript = Transcript.of(this.#events);
    else this.#transcript.apply(event);
    // At once for a message, which takes the place of its copy from the outbox.
    if ("messageId" in event) this.#publish();
    else this.#publishSoon();
  }

  #publishSoon(): void {
    this.#timer ??= setTimeout(() => this.#publish(), FRAME_MS);
  }

  #publish(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    const { items, live, queued, messageIds } = this.#transcript;
    this.set({ items: [...items], live, queued: [...queued], messageIds, hasEarlier: this.#before !== undefined });
  }
}
