import type { ServerResponse } from "node:http";

const HEARTBEAT_MS = 15_000;
/** How far a reader may fall behind before it is dropped. It then reconnects, and reads on from the database. */
const MAX_UNREAD_BYTES = 4 * 1024 * 1024;
/** More than this is written at once, so that `drained` can hold back a replay. */
const MAX_JOINED_LENGTH = 16 * 1024;
const STALL_MS = 30_000;

/** One response of server-sent events. */
export class EventStream {
  #closed = false;
  #unsent = "";
  /** The size of the longest write since the reader last caught up. */
  #longestUnread = 0;
  #cleanups: (() => void)[] = [];
  #beat: () => void = () => undefined;

  constructor(
    private readonly response: ServerResponse,
    private readonly onDropped: () => void,
    private readonly flushSoon: (stream: EventStream) => void,
  ) {
    response.writeHead(200, {
      "content-type": "text/event-stream; charset=utf-8",
      "cache-control": "no-store",
      "x-accel-buffering": "no",
    });
    response.write(": open\n\n");
    const timer = setInterval(() => {
      this.#write(": heartbeat\n\n");
      this.#beat();
    }, HEARTBEAT_MS);
    this.onClose(() => clearInterval(timer));
    if (response.closed) this.#finish();
    else response.once("close", () => this.#finish());
  }

  get closed(): boolean {
    return this.#closed;
  }

  send(event: { type: string; seq?: number; [field: string]: unknown }): void {
    this.#write(`${event.seq === undefined ? "" : `id: ${event.seq}\n`}data: ${JSON.stringify(event)}\n\n`);
  }

  /** Resolves when the reader has taken what was sent, or is gone. */
  async drained(): Promise<void> {
    if (this.#closed || !this.response.writableNeedDrain) return;
    await new Promise<void>((resolve) => {
      const timer = setTimeout(() => this.drop(), STALL_MS);
      const done = (): void => {
        clearTimeout(timer);
        this.response.off("drain", done).off("close", done);
        resolve();
      };
      this.response.once("drain", done).once("close", done);
    });
  }

  onHeartbeat(listener: () => void): void {
    this.#beat = listener;
  }

  onClose(cleanup: () => void): void {
    if (this.#closed) cleanup();
    else this.#cleanups.push(cleanup);
  }

  /** Writes what was sent since the last flush. */
  flush(): void {
    const text = this.#unsent;
    this.#unsent = "";
    if (this.#closed || !text) return;
    const unread = this.response.writableLength;
    // One long event is no sign of a slow reader, who has had no time for it yet.
    if (unread > MAX_UNREAD_BYTES + this.#longestUnread) {
      this.drop();
      return;
    }
    this.#longestUnread = Math.max(unread > 0 ? this.#longestUnread : 0, text.length);
    this.response.write(text);
  }

  end(): void {
    this.flush();
    this.#finish();
    this.response.end();
  }

  drop(): void {
    if (!this.#closed) this.onDropped();
    this.#finish();
    this.response.destroy();
  }

  #write(text: string): void {
    if (this.#closed) return;
    if (!this.#unsent) this.flushSoon(this);
    this.#unsent += text;
    if (this.#unsent.length > MAX_JOINED_LENGTH) this.flush();
  }

  #finish(): void {
    this.#closed = true;
    for (const cleanup of this.#cleanups.splice(0)) cleanup();
  }
}
