import { parseToolCall, type StreamChunk, type TokenUsage, type ToolCall } from "@zq/core";
import {
  count,
  defined,
  EMPTY_CHUNK,
  EventParser,
  type Json,
  object,
  objects,
  parseJson,
  string,
} from "@zq/core/provider";

/** One whole response, as the vendor sees it. */
export interface WireResponse {
  blocks: Json[];
  calls: ToolCall[];
  /** Empty if the stream ended before it. */
  stopReason: string;
  stopDetails: Json;
  usage: TokenUsage | null;
}

/** The field that each kind of delta adds to. */
const DELTA_FIELDS = new Map([
  ["text_delta", "text"],
  ["thinking_delta", "thinking"],
  ["signature_delta", "signature"],
  ["input_json_delta", "partial_json"],
]);

/** Joins the events of one response. */
export class MessageReader {
  readonly #blocks = new Map<unknown, Json>();
  #stop: Json = {};
  #usage: Json = {};
  #ended = false;

  /** Yields the response's text as it comes. */
  async *read(body: AsyncIterable<Uint8Array>): AsyncGenerator<StreamChunk, WireResponse> {
    const parser = new EventParser();
    for await (const bytes of body) {
      for (const event of parser.feed(bytes)) yield* this.#take(event);
      if (this.#ended || parser.done) return this.#whole();
    }
    for (const event of parser.end()) yield* this.#take(event);
    return this.#whole();
  }

  #take(event: Json): StreamChunk[] {
    switch (event.type) {
      case "message_start":
        return this.#take({ ...object(event.message), type: "message" });
      // Also the whole answer of a server that cannot stream.
      case "message":
        this.#update(event, event.usage);
        return objects(event.content).flatMap((block, index) => this.#open(index, block));
      case "content_block_start":
        return this.#open(event.index, object(event.content_block));
      case "content_block_delta":
        return this.#extend(this.#blocks.get(event.index), object(event.delta));
      case "message_delta":
        this.#update(object(event.delta), event.usage);
        return [];
      case "message_stop":
        this.#ended = true;
        return [];
      default:
        return [];
    }
  }

  /** Counts are totals so far, and one that is missing or null has not changed. */
  #update(stop: Json, usage: unknown): void {
    if (stop.stop_reason) this.#stop = stop;
    const counts = Object.entries(object(usage)).filter(([, value]) => count(value) !== undefined);
    this.#usage = { ...this.#usage, ...Object.fromEntries(counts) };
  }

  #open(index: unknown, block: Json): StreamChunk[] {
    this.#blocks.set(index, { ...block });
    return chunksOf(block, block);
  }

  #extend(block: Json | undefined, delta: Json): StreamChunk[] {
    const field = DELTA_FIELDS.get(string(delta.type));
    if (!block || !field) return [];
    block[field] = string(block[field]) + string(delta[field]);
    return chunksOf(block, delta);
  }

  #whole(): WireResponse {
    const blocks: Json[] = [];
    const calls: ToolCall[] = [];
    for (const { partial_json: streamed, ...block } of this.#blocks.values()) {
      const input = string(streamed) || JSON.stringify(block.input ?? {});
      if (block.type === "tool_use") calls.push(parseToolCall(string(block.id), string(block.name), input));
      blocks.push(defined({ ...block, input: block.input === undefined ? undefined : object(parseJson(input)) }));
    }
    const { stop_reason: reason, stop_details: details } = this.#stop;
    return { blocks, calls, stopReason: string(reason), stopDetails: object(details), usage: usageOf(this.#usage) };
  }
}

function chunksOf(block: Json, added: Json): StreamChunk[] {
  if (block.type === "text" && added.text) return [{ ...EMPTY_CHUNK, content: string(added.text) }];
  if (block.type === "thinking" && added.thinking) return [{ ...EMPTY_CHUNK, reasoning: string(added.thinking) }];
  if (block.type !== "tool_use") return [];
  return [
    { ...EMPTY_CHUNK, callProgress: { name: string(block.name), characters: string(block.partial_json).length } },
  ];
}

/** The vendor's `input_tokens` leaves out what was cached, and our `input` has it all. */
function usageOf(usage: Json): TokenUsage | null {
  if (Object.keys(usage).length === 0) return null;
  const cacheRead = count(usage.cache_read_input_tokens) ?? 0;
  const cacheWrite = count(usage.cache_creation_input_tokens) ?? 0;
  const input = (count(usage.input_tokens) ?? 0) + cacheRead + cacheWrite;
  return { input, output: count(usage.output_tokens) ?? 0, cacheRead, cacheWrite };
}
