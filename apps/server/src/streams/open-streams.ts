import type { ServerResponse } from "node:http";
import { Problem } from "../http/problem.js";
import type { Bus } from "./bus.js";
import { EventStream } from "./event-stream.js";

const MAX_STREAMS_PER_TENANT = 2000;

/** The event streams of this node. */
export class OpenStreams {
  dropped = 0;
  readonly #byTenant = new Map<string, Set<EventStream>>();
  readonly #unflushed: EventStream[] = [];

  constructor(private readonly bus: Bus) {}

  get size(): number {
    return [...this.#byTenant.values()].reduce((sum, { size }) => sum + size, 0);
  }

  open(tenantId: string, response: ServerResponse): EventStream {
    const streams = this.#byTenant.get(tenantId) ?? new Set();
    if (streams.size >= MAX_STREAMS_PER_TENANT) {
      const detail = `A tenant may have ${MAX_STREAMS_PER_TENANT} event streams open on a node. Close some.`;
      throw new Problem(429, "too_many_streams", detail, { retryAfter: 5 });
    }
    const stream = new EventStream(response, () => this.dropped++, this.#flushSoon);
    this.#byTenant.set(tenantId, streams.add(stream));
    stream.onClose(() => streams.delete(stream) && streams.size === 0 && this.#byTenant.delete(tenantId));
    // A client whose key still holds reconnects, and loses nothing.
    stream.onClose(this.bus.on("tenant", tenantId, ({ type }) => type !== "secrets_changed" && stream.end()));
    return stream;
  }

  /** Writing to all sockets in one go, after the tick's reads, costs less than a write after each read. */
  readonly #flushSoon = (stream: EventStream): void => {
    if (this.#unflushed.push(stream) > 1) return;
    setImmediate(() => {
      for (const each of this.#unflushed.splice(0)) each.flush();
    });
  };

  endAll(): void {
    for (const streams of this.#byTenant.values()) for (const stream of streams) stream.end();
  }
}
