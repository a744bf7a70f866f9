import { parseToolCall, type StreamChunk } from "@zq/core";
import { EMPTY_CHUNK, EndpointFailure, type Json, object, objects, parseJson, string } from "@zq/core/provider";
import type { Replay, ResponseReader, Target } from "../request/protocol.js";
import { readUsage } from "../response/read-usage.js";
import { CallFragments } from "./call-fragments.js";
import { type TextParts, ThinkTags } from "./think-tags.js";

const REASONING_FIELDS = ["reasoning_content", "reasoning"];
const FAILED = ["error", "network_error", "insufficient_system_resource", "abort"];
const CUT_BY_LIMIT = ["length", "max_tokens", "model_length"];

export class ChatReader implements ResponseReader {
  readonly #fragments = new CallFragments();
  readonly #tags = new ThinkTags();
  readonly #details: Json[] = [];
  #field: string | undefined;
  #usage: unknown;
  #finishReason = "";

  constructor(
    private readonly target: Target,
    private readonly oneCall = false,
  ) {
    if (!target.dialect.thinkTags) this.#tags.turnOff();
  }

  /** Servers may ignore the wish for one call, and a small model then repeats itself up to its output limit. */
  get enough(): boolean {
    const [first, second] = this.#fragments.calls;
    return this.oneCall && second !== undefined && parseJson(first?.text ?? "") !== undefined;
  }

  read(event: Json): StreamChunk | undefined {
    const choice = objects(event.choices)[0] ?? {};
    this.#usage = event.usage ?? choice.usage ?? object(event.x_groq).usage ?? this.#usage;
    this.#finishReason = string(choice.finish_reason) || this.#finishReason;
    // A server that cannot stream sends one whole `message`.
    const delta = object(choice.delta ?? choice.message);
    const fragments = objects(delta.tool_calls);
    for (const fragment of fragments) this.#fragments.add(fragment);
    for (const detail of objects(delta.reasoning_details)) this.#addDetail(detail);

    const field = REASONING_FIELDS.find((name) => string(delta[name]));
    this.#field ??= field;
    const pieces = objects(delta.content);
    const thought = field ? string(delta[field]) : pieces.map(({ thinking }) => textOf(thinking)).join("");
    if (thought) this.#tags.turnOff();
    const parts = this.#tags.push(textOf(delta.content) + string(delta.refusal));
    parts.reasoning = thought + parts.reasoning;
    if (parts.content || parts.reasoning || parts.wasReasoning) return chunkOf(parts);
    const call = fragments.length > 0 && !this.#finishReason ? this.#fragments.calls.at(-1) : undefined;
    return call?.name ? { ...EMPTY_CHUNK, callProgress: { name: call.name, characters: call.text.length } } : undefined;
  }

  finish(): StreamChunk {
    const { origin, dialect } = this.target;
    const { enough } = this;
    const reason = enough ? "tool_calls" : this.#finishReason;
    if (reason === "model_context_window_exceeded") throw new EndpointFailure("context_overflow");
    if (/malformed_function_call/i.test(reason)) throw new EndpointFailure("bad_tool_call");
    if (FAILED.includes(reason)) throw new EndpointFailure("server_error", reason.replaceAll("_", " "));
    if (!reason && dialect.requireFinishReason) throw new EndpointFailure("cut_response");

    const calls = this.#fragments.calls.slice(0, enough ? 1 : undefined);
    const replay: Replay = { v: 1, origin };
    if (this.#field) replay.field = this.#field;
    if (this.#details.length > 0) replay.details = this.#details;
    if (calls.some(({ extra }) => extra)) replay.extras = calls.map(({ extra }) => extra ?? null);
    // Gemini says "stop" after calls, so their presence decides.
    const ended = reason && reason !== "tool_calls" ? reason : "stop";
    const whole = ended === "stop" && calls.length > 0 ? "tool_calls" : ended;
    return {
      ...chunkOf(this.#tags.flush()),
      toolCalls: calls.length > 0 ? calls.map(({ id, name, text }) => parseToolCall(id, name, text)) : null,
      usage: readUsage(this.#usage, dialect),
      finishReason: CUT_BY_LIMIT.includes(reason) ? "length" : whole,
      ...((replay.field || replay.details || replay.extras) && { vendor: replay }),
    };
  }

  /** Text arrives a few words a detail, and has to go back as the blocks that were signed. */
  #addDetail(detail: Json): void {
    const last = this.#details.at(-1);
    const key = detail.type === "reasoning.text" ? "text" : detail.type === "reasoning.summary" ? "summary" : undefined;
    if (!key || !last || last.type !== detail.type || last.index !== detail.index) {
      this.#details.push({ ...detail });
      return;
    }
    const joined = string(last[key]) + string(detail[key]);
    Object.assign(last, Object.fromEntries(Object.entries(detail).filter(([, value]) => value)), { [key]: joined });
  }
}

/** Mistral sends a list of parts where others send text. */
function textOf(content: unknown): string {
  if (!Array.isArray(content)) return string(content);
  return content.map((part) => string(object(part).text)).join("");
}

function chunkOf({ content, reasoning, wasReasoning }: TextParts): StreamChunk {
  return {
    ...EMPTY_CHUNK,
    content: content || null,
    reasoning: reasoning || null,
    ...(wasReasoning && { wasReasoning }),
  };
}
