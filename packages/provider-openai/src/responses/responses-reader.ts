import { parseToolCall, type StreamChunk } from "@zq/core";
import { EMPTY_CHUNK, EndpointFailure, failureOf, type Json, object, objects, string } from "@zq/core/provider";
import type { Replay, ResponseReader, Target } from "../request/protocol.js";
import { readUsage } from "../response/read-usage.js";

type Kind = "content" | "reasoning";

export class ResponsesReader implements ResponseReader {
  readonly #items: Json[] = [];
  /** The latest part of each kind, with its text so far. */
  readonly #parts: Partial<Record<Kind, { key: string; text: string }>> = {};
  #response: Json | undefined;
  #call = { name: "", characters: 0 };

  constructor(private readonly target: Target) {}

  read(event: Json): StreamChunk | undefined {
    switch (event.type) {
      case "response.output_text.delta":
      case "response.refusal.delta":
        return this.#text("content", String(event.output_index), string(event.delta));
      case "response.reasoning_summary_text.delta":
      case "response.reasoning_text.delta":
        return this.#text("reasoning", `${event.output_index}/${event.summary_index}`, string(event.delta));
      case "response.output_item.added":
        this.#call = { name: string(object(event.item).name), characters: 0 };
        return undefined;
      case "response.function_call_arguments.delta":
        this.#call = { ...this.#call, characters: this.#call.characters + string(event.delta).length };
        return { ...EMPTY_CHUNK, callProgress: this.#call };
      case "response.output_item.done":
        return this.#done(object(event.item), String(event.output_index));
      case "response.completed":
      case "response.incomplete":
        this.#response = { status: event.type.slice("response.".length), ...object(event.response) };
        return undefined;
      case "response.failed":
        throw failureOf(event.response);
      case "error":
        throw failureOf(event);
      default:
        // A server that cannot stream sends one whole response.
        if (event.object === "response") this.#response = event;
        return undefined;
    }
  }

  finish(): StreamChunk {
    const { origin, dialect } = this.target;
    const response = this.#response;
    if (!response && dialect.requireFinishReason) throw new EndpointFailure("cut_response");
    const late = this.#items.length > 0 ? [] : objects(response?.output);
    const content = late.map((item, index) => this.#done(item, String(index))?.content ?? "").join("");
    const calls = this.#items
      .filter(({ type }) => type === "function_call")
      .map((item) => parseToolCall(string(item.call_id), string(item.name), string(item.arguments)));
    const filtered = object(response?.incomplete_details).reason === "content_filter";
    const status = string(response?.status) || "completed";
    const whyIncomplete = filtered ? "content_filter" : "length";
    const cut = status !== "completed" && (status === "incomplete" ? whyIncomplete : status);
    const vendor: Replay = { v: 1, origin, items: this.#items.flatMap(toReplay) };
    return {
      ...EMPTY_CHUNK,
      content: content || null,
      toolCalls: calls.length > 0 ? calls : null,
      usage: readUsage(response?.usage, dialect),
      finishReason: cut || (calls.length > 0 ? "tool_calls" : "stop"),
      vendor,
    };
  }

  /** Passes on whatever of a finished message did not come as deltas. */
  #done(item: Json, key: string): StreamChunk | undefined {
    this.#items.push(item);
    if (item.type !== "message") return undefined;
    const streamed = this.#parts.content?.key === key ? this.#parts.content.text : "";
    const whole = textOf(item);
    return whole.startsWith(streamed) ? this.#text("content", key, whole.slice(streamed.length)) : undefined;
  }

  #text(kind: Kind, key: string, text: string): StreamChunk | undefined {
    if (!text) return undefined;
    const part = this.#parts[kind];
    this.#parts[kind] = { key, text: part?.key === key ? part.text + text : text };
    return { ...EMPTY_CHUNK, [kind]: part && part.key !== key ? `\n\n${text}` : text };
  }
}

function textOf(message: Json): string {
  return objects(message.content)
    .map((part) => string(part.text) || string(part.refusal))
    .join("");
}

function toReplay(item: Json): Json[] {
  const { type, id, phase, summary = [], encrypted_content } = item;
  if (type === "reasoning") return [{ type, id, summary, encrypted_content }];
  if (type === "function_call") return [{ type, id }];
  if (type !== "message") return [];
  const content = [{ type: "output_text", text: textOf(item), annotations: [] }];
  return [{ type, id, role: "assistant", status: "completed", content, ...(phase ? { phase } : {}) }];
}
