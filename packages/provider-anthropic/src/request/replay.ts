import type { Message } from "@zq/core";
import { type Json, object } from "@zq/core/provider";

/** What is stored with a response, as `Message.vendor`, so that its blocks can go back unchanged and in order. */
export interface Replay {
  v: 1;
  /** Stands for the endpoint and the model. */
  origin: string;
  /** The fingerprint of what the response followed. */
  prefix: string;
  /** How often the vendor has refused this conversation's signatures. It is part of every fingerprint. */
  generation?: number;
  /** Text and thinking have a `length` in place of their words, and a call has its type alone: the message has those. */
  blocks: Json[];
}

export function replayOf({ vendor }: Message, origin: string): Replay | undefined {
  const stored = object(vendor);
  return stored.v === 1 && stored.origin === origin && Array.isArray(stored.blocks) ? (vendor as Replay) : undefined;
}

/** That of the model's latest response. */
export function generationOf(messages: readonly Message[], origin: string): number {
  const latest = messages.findLast((message) => replayOf(message, origin));
  return (latest && replayOf(latest, origin)?.generation) ?? 0;
}

export function withoutWords(block: Json): Json {
  const { type, text, thinking, signature } = block;
  if (type === "text") return { type, length: String(text ?? "").length };
  if (type === "thinking") return { type, length: String(thinking ?? "").length, signature };
  return type === "tool_use" ? { type } : block;
}

/** The blocks as they came. Undefined if the message has changed since, as when a secret was taken out of it. */
export function restoreBlocks(
  { blocks }: Replay,
  { content, reasoning = "" }: Message,
  calls: Json[],
): Json[] | undefined {
  const left = { text: content, thinking: reasoning };
  const callsLeft = [...calls];
  const restored: Json[] = [];
  for (const { length, ...block } of blocks) {
    const { type } = block;
    if (type === "text" || type === "thinking") {
      if (typeof length !== "number" || length > left[type].length) return undefined;
      restored.push({ ...block, [type]: left[type].slice(0, length) });
      left[type] = left[type].slice(length);
      continue;
    }
    const whole = type === "tool_use" ? callsLeft.shift() : block;
    if (!whole) return undefined;
    restored.push(whole);
  }
  return left.text || left.thinking || callsLeft.length > 0 ? undefined : restored;
}
