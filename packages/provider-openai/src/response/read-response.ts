import type { ModelRequest, StreamChunk } from "@zq/core";
import { EventParser, fromWire, type Json } from "@zq/core/provider";
import type { ResponseReader } from "../request/protocol.js";

/** Yields a response's text as it comes. Returns its last chunk, and whether llama.cpp wrote it. */
export async function* readResponse(
  body: AsyncIterable<Uint8Array>,
  reader: ResponseReader,
  { tools, signal }: ModelRequest,
): AsyncGenerator<StreamChunk, { last: StreamChunk; isLlamaCpp: boolean }> {
  const parser = new EventParser();
  let isLlamaCpp = false;
  function* chunksOf(events: Iterable<Json>): Generator<StreamChunk, void> {
    for (const event of events) {
      if (event.timings) isLlamaCpp = true;
      const chunk = reader.read(event);
      if (chunk) yield chunk;
    }
  }
  for await (const bytes of body) {
    for (const chunk of chunksOf(parser.feed(bytes))) yield chunk;
    if (parser.done || reader.enough) break;
  }
  for (const chunk of chunksOf(reader.enough ? [] : parser.end())) yield chunk;
  signal?.throwIfAborted();
  const last = reader.finish();
  return { last: { ...last, toolCalls: last.toolCalls && fromWire(last.toolCalls, tools) }, isLlamaCpp };
}
