import type { Message } from "../../model/messages.js";
import { partTokens } from "./estimate-tokens.js";

/** Vendors refuse a request with more, whatever the window: 100 images or pages, and 20 MB in base64. */
const MAX_PICTURES = 100;
const MAX_BYTES = 14_000_000;

export interface PartLoad {
  pictures: number;
  bytes: number;
  tokens: number;
}

export function addParts(load: PartLoad, { parts = [] }: Message): void {
  for (const part of parts) {
    load.pictures += part.pages ?? 1;
    load.bytes += part.size;
    load.tokens += partTokens(part);
  }
}

export function exceedsRequest({ pictures, bytes }: PartLoad): boolean {
  return pictures > MAX_PICTURES || bytes > MAX_BYTES;
}

/**
 * The index of the first message that keeps its images and documents, or undefined if all do. The latest ones stay, and
 * so does what the model has not seen yet. The rest get half of each limit, so that the next cut is far off.
 */
export function keepPartsFrom(messages: readonly Message[], maxTokens: number): number | undefined {
  const unseenFrom = messages.findLastIndex(({ role }) => role === "assistant") + 1;
  const latest = messages.findLastIndex(({ parts }) => parts?.length);
  const load: PartLoad = { pictures: 0, bytes: 0, tokens: 0 };
  for (let index = latest; index >= 0; index--) {
    const message = messages[index] as Message;
    if (!message.parts?.length) continue;
    addParts(load, message);
    const full = load.pictures > MAX_PICTURES / 2 || load.bytes > MAX_BYTES / 2 || load.tokens > maxTokens;
    if (full && index < Math.min(latest, unseenFrom)) return index + 1;
  }
  return undefined;
}
