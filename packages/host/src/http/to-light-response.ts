import type { IncomingMessage } from "node:http";
import { setImmediate } from "node:timers";
import { decompressed } from "./to-response.js";

/** How long the rest of an abandoned response may take, before its connection is given up. */
const DRAIN_MS = 250;
const MAX_UNREAD_CHUNKS = 16;

const waitingForReads: (() => void)[] = [];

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

/** Written out, because two generators for each chunk are a measurable part of relaying a thousand streams. */
function bytesOf(message: IncomingMessage): AsyncIterableIterator<Uint8Array> {
  const source = decompressed(message);
  const chunks: Uint8Array[] = [];
  let ending: { error?: unknown } | undefined;
  let wake: (() => void) | undefined;
  const wakeReader = (): void => wake?.();
  const keep = (chunk: Uint8Array): void => {
    if (chunks.push(chunk) > MAX_UNREAD_CHUNKS) source.pause();
    afterReads(wakeReader);
  };
  source.on("data", keep);
  process.getBuiltinModule("node:stream").finished(source, (error) => {
    ending = { error };
    wake?.();
  });
  return {
    [Symbol.asyncIterator]() {
      return this;
    },
    next: () =>
      new Promise((resolve, reject) => {
        wake = () => {
          const value = chunks.shift();
          if (!value && !ending) {
            source.resume();
            return;
          }
          wake = undefined;
          if (value) resolve({ done: false, value });
          else if (ending?.error) reject(ending.error);
          else resolve({ done: true, value });
        };
        wake();
      }),
    // A reader that stops at a stream's last event should leave the connection fit for the next request.
    async return() {
      if (!source.readableEnded && !source.destroyed) {
        const timer = setTimeout(() => source.destroy(), DRAIN_MS);
        const closed = new Promise((resolve) => source.off("data", keep).on("close", resolve).resume());
        const drained = closed.then(() => clearTimeout(timer));
        if (message.complete) await drained;
      }
      return { done: true, value: undefined };
    },
  };
}

/** Runs `work` once this tick's sockets are read. Many responses cost less when their chunks are handled together. */
function afterReads(work: () => void): void {
  if (waitingForReads.push(work) > 1) return;
  setImmediate(() => {
    for (const each of waitingForReads.splice(0)) each();
  });
}
