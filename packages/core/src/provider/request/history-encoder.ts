import type { Message } from "../../model/messages.js";
import type { ModelRequest } from "../../model/provider.js";
import { type Json, wellFormedJson } from "../json.js";
import { type HistoryRules, isEmptyMessage, repairHistory } from "../repair-history.js";
import { fingerprint } from "./fingerprint.js";
import { type LoadedMessage, loadMedia, type MediaSupport } from "./media.js";

const utf8 = new TextEncoder();

/** How one vendor wants a conversation. */
export interface HistoryFormat extends HistoryRules, MediaSupport {
  /** Signed thinking is valid only after the very text that it followed, so that text is fingerprinted. */
  bindsThinking?: boolean;
  /** The items for one assistant message, or for all that lies between two. `prefix` stands for all before them. */
  items(messages: LoadedMessage[], prefix: string): Json[];
}

/** A conversation as the inside of a JSON list. */
export interface EncodedHistory {
  /** All before the latest assistant message. Its bytes are kept for the next request. */
  settled: Uint8Array;
  /** The rest. After `settled`, it starts with a comma. */
  tail: string;
  /** Stands for the whole, to be stored with the response. */
  prefix: string;
  /** A sentence for each part that was newly left out. */
  withheld: string[];
}

/** The start of a conversation, as it was sent. */
interface Sent {
  head: string;
  messages: Message[];
  /** Has room to grow beyond `length`. */
  bytes: Uint8Array;
  length: number;
  prefix: string;
}

/** Writes conversations in one format. What a conversation has sent before is not serialised again. */
export class HistoryEncoder {
  readonly #format: HistoryFormat;
  /** By the first message after the system prompt, so that a session's bytes are freed with it. */
  readonly #sent = new WeakMap<Message, Sent>();

  constructor(format: HistoryFormat) {
    this.#format = format;
  }

  /** `head` is whatever else the history's items depend on, such as the tools that signatures are bound to. */
  async encode(
    messages: readonly Message[],
    head: string,
    readBlob: ModelRequest["readBlob"],
  ): Promise<EncodedHistory> {
    const withheld: string[] = [];
    const sent = await this.#settled(messages, head, readBlob, withheld);
    // Another request of this conversation may extend `sent` while the tail's media load.
    const settled = sent.bytes.subarray(0, sent.length);
    const { text, prefix } = await this.#write(messages.slice(sent.messages.length), sent, readBlob, withheld);
    return { settled, tail: text, prefix, withheld };
  }

  /** Everything before the latest assistant message. No later message can change how that is repaired. */
  async #settled(
    messages: readonly Message[],
    head: string,
    readBlob: ModelRequest["readBlob"],
    withheld: string[],
  ): Promise<Sent> {
    const key = messages.find(({ role }) => role !== "system");
    const end = messages.findLastIndex((message) => message.role === "assistant" && !isEmptyMessage(message));
    let sent = key && this.#sent.get(key);
    if (sent?.head !== head || !continues(messages, sent.messages)) {
      sent = { head, messages: [], bytes: new Uint8Array(0), length: 0, prefix: fingerprint(head) };
    }
    if (!key || end <= sent.messages.length) return sent;

    const more = messages.slice(sent.messages.length, end);
    // While its media load, no other request may build on it.
    this.#sent.delete(key);
    const { text, prefix } = await this.#write(more, sent, readBlob, withheld);
    append(sent, utf8.encode(text));
    sent.prefix = prefix;
    for (const message of more) sent.messages.push(message);
    this.#sent.set(key, sent);
    return sent;
  }

  async #write(
    messages: Message[],
    after: Sent,
    readBlob: ModelRequest["readBlob"],
    withheld: string[],
  ): Promise<{ text: string; prefix: string }> {
    const format = this.#format;
    const texts = after.length > 0 ? [""] : [];
    let { prefix } = after;
    for (const group of grouped(repairHistory(messages, format))) {
      const loaded: LoadedMessage[] = [];
      for (const message of group) {
        const ready = this.#carriesMedia(message) ? await loadMedia(message, format, readBlob) : undefined;
        withheld.push(...(ready?.withheld ?? []));
        loaded.push(ready ?? message);
      }
      const text = wellFormedJson(format.items(loaded, prefix)).slice(1, -1);
      if (format.bindsThinking) prefix = fingerprint(text, prefix);
      texts.push(text);
    }
    return { text: texts.join(), prefix };
  }

  #carriesMedia({ role, parts, images }: Message): boolean {
    if (!parts && !images) return false;
    return role === "user" || (role === "tool" && !this.#format.partsAfterResults);
  }
}

/** Joins the pieces of a request's body. */
export function joinBytes(...pieces: (string | Uint8Array)[]): Uint8Array<ArrayBuffer> {
  const encoded = pieces.map((piece) => (typeof piece === "string" ? utf8.encode(piece) : piece));
  const size = encoded.reduce((sum, { length }) => sum + length, 0);
  // On Node, a caller's `fetch` gets a Buffer, and may rely on that. A browser has none.
  const joined = globalThis.Buffer?.allocUnsafe(size) ?? new Uint8Array(size);
  let at = 0;
  for (const piece of encoded) {
    joined.set(piece, at);
    at += piece.length;
  }
  return joined;
}

function append(sent: Sent, more: Uint8Array): void {
  const needed = sent.length + more.length;
  if (needed > sent.bytes.length) {
    const larger = new Uint8Array(Math.ceil(needed * 1.5));
    larger.set(sent.bytes.subarray(0, sent.length));
    sent.bytes = larger;
  }
  sent.bytes.set(more, sent.length);
  sent.length = needed;
}

/** Each assistant message alone, and what lies between them together. */
function grouped(messages: Message[]): Message[][] {
  const groups: Message[][] = [];
  for (const message of messages) {
    const last = groups.at(-1);
    if (last && message.role !== "assistant" && last[0]?.role !== "assistant") last.push(message);
    else groups.push([message]);
  }
  return groups;
}

/** Whether `messages` is `start`, then an assistant message, then anything. */
function continues(messages: readonly Message[], start: readonly Message[]): boolean {
  for (let index = 0; index < start.length; index++) if (messages[index] !== start[index]) return false;
  const next = messages[start.length];
  return next?.role === "assistant" && !isEmptyMessage(next);
}
