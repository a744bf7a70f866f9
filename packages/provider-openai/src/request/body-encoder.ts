import type { Message, ModelRequest, ToolSchema } from "@zq/core";
import { isEmptyMessage, type Json, repairHistory, wellFormedJson } from "@zq/core/provider";
import { loadMedia } from "./media.js";
import type { Protocol, Target } from "./protocol.js";
import { wireName } from "./wire-names.js";
import { wireSchema } from "./wire-schema.js";

/** The start of a conversation, as it was sent. */
interface Sent {
  messages: Message[];
  /** Has room to grow beyond `length`. */
  bytes: Buffer;
  length: number;
}

/** Writes the bodies of the requests to one target. What a conversation has sent before is not serialised again. */
export class BodyEncoder {
  readonly #head: string;
  readonly #tools = new WeakMap<ToolSchema, string>();
  /** By the first message after the system prompt, so that a session's bytes are freed with it. */
  readonly #sent = new WeakMap<Message, Sent>();

  constructor(
    readonly protocol: Protocol,
    readonly target: Target,
  ) {
    const fields = { model: target.model, ...this.protocol.fields(target), ...target.dialect.body, stream: true };
    const sent = Object.entries(fields).filter(([, value]) => value !== null);
    this.#head = wellFormedJson(Object.fromEntries(sent)).slice(0, -1);
  }

  /** The conversation comes after all that is constant, so that a longer one extends the same bytes. */
  async encode(request: ModelRequest): Promise<Buffer<ArrayBuffer>> {
    const { messages, tools, readBlob } = request;
    const listed = tools.length > 0 ? `,"tools":[${tools.map((tool) => this.#tool(tool)).join()}]` : "";
    const sent = await this.#settled(messages, readBlob);
    // Another request of this conversation may extend `sent` while the tail's media load.
    const start = sent.bytes.subarray(0, sent.length);
    const tail = await this.#items(messages.slice(sent.messages.length), start.length > 0, readBlob);
    return Buffer.concat([
      Buffer.from(`${this.#head}${listed},"${this.protocol.historyField}":[`),
      start,
      Buffer.from(`${tail}]${this.#steering(request)}}`),
    ]);
  }

  /** A field that the user's `body` sets or removes is theirs. */
  #steering({ tools, requireCall, oneCall }: ModelRequest): string {
    const { noToolChoice, noParallelToolCalls, body = {} } = this.target.dialect;
    if (tools.length === 0) return "";
    const choice = requireCall && !noToolChoice && !("tool_choice" in body);
    const serial = oneCall && !noParallelToolCalls && !("parallel_tool_calls" in body);
    return (choice ? ',"tool_choice":"required"' : "") + (serial ? ',"parallel_tool_calls":false' : "");
  }

  /** Everything before the latest assistant message. No later message can change how that is repaired. */
  async #settled(messages: readonly Message[], readBlob: ModelRequest["readBlob"]): Promise<Sent> {
    const key = messages.find(({ role }) => role !== "system");
    const end = messages.findLastIndex((message) => message.role === "assistant" && !isEmptyMessage(message));
    let sent = key && this.#sent.get(key);
    if (!sent || !continues(messages, sent.messages)) sent = { messages: [], bytes: Buffer.alloc(0), length: 0 };
    if (!key || end <= sent.messages.length) return sent;

    const more = messages.slice(sent.messages.length, end);
    // While its media load, no other request may build on it.
    this.#sent.delete(key);
    const text = await this.#items(more, sent.length > 0, readBlob);
    const needed = sent.length + Buffer.byteLength(text);
    if (needed > sent.bytes.length) sent.bytes = Buffer.concat([sent.bytes], Math.ceil(needed * 1.5));
    sent.length += sent.bytes.write(text, sent.length);
    for (const message of more) sent.messages.push(message);
    this.#sent.set(key, sent);
    return sent;
  }

  async #items(messages: Message[], afterOthers: boolean, readBlob: ModelRequest["readBlob"]): Promise<string> {
    const { protocol, target } = this;
    const { assistantAfterTools, vision } = target.dialect;
    const items: Json[] = [];
    for (const message of repairHistory(messages, { assistantAfterTools, partsAfterResults: vision })) {
      const hasMedia = message.role === "user" && (message.parts || message.images);
      items.push(...protocol.message(hasMedia ? await loadMedia(message, vision, readBlob) : message, target));
    }
    return (afterOthers && items.length > 0 ? "," : "") + wellFormedJson(items).slice(1, -1);
  }

  #tool(tool: ToolSchema): string {
    let text = this.#tools.get(tool);
    if (text === undefined) {
      const { name, description, parameters } = tool.function;
      const wire = { name: wireName(name), description, parameters: wireSchema(parameters, this.target.dialect) };
      text = wellFormedJson(this.protocol.tool(wire));
      this.#tools.set(tool, text);
    }
    return text;
  }
}

/** Whether `messages` is `start`, then an assistant message, then anything. */
function continues(messages: readonly Message[], start: readonly Message[]): boolean {
  for (let index = 0; index < start.length; index++) if (messages[index] !== start[index]) return false;
  const next = messages[start.length];
  return next?.role === "assistant" && !isEmptyMessage(next);
}
