import type { IncomingMessage } from "node:http";
import { decompressed } from "./to-response.js";

/** How long the rest of an abandoned response may take, before its connection is given up. */
const DRAIN_MS = 250;

export interface LightResponse {
  status: number;
  headers: { get(name: string): string | null };
  /** It has to be read, at least in part. */
  body: AsyncIterable<Uint8Array>;
}

export function toLightResponse(message: IncomingMessage): LightResponse {
  const get = (name: string): string | null => message.headers[name.toLowerCase()]?.toString() ?? null;
  return { status: message.statusCode ?? 0, headers: { get }, body: bytesOf(message) };
}

async function* bytesOf(message: IncomingMessage): AsyncGenerator<Uint8Array, void> {
  const source = decompressed(message);
  try {
    yield* source.iterator({ destroyOnReturn: false });
  } finally {
    // A reader that stops at a stream's last event should leave the connection fit for the next request.
    if (!source.readableEnded && !source.destroyed) {
      const timer = setTimeout(() => source.destroy(), DRAIN_MS);
      const closed = new Promise((resolve) => source.on("error", resolve).on("close", resolve).resume());
      const drained = closed.then(() => clearTimeout(timer));
      if (message.complete) await drained;
    }
  }
}
