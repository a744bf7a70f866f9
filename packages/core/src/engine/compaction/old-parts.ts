import { AgentError } from "../../agent-error.js";
import type { Message } from "../../model/messages.js";
import { MAX_PDF_PAGES, type Part } from "../../protocol/parts.js";
import { partTokens } from "./estimate-tokens.js";

/** Vendors refuse a request with more, whatever the window: 100 images or pages, and 20 MB in base64. */
const MAX_PICTURES = 100;
const MAX_BYTES = 14_000_000;

export interface PartLoad {
  pictures: number;
  bytes: number;
  tokens: number;
}

export function addParts(load: PartLoad, { parts = [] }: Pick<Message, "parts">): void {
  for (const part of parts) {
    const { pages = 1 } = part;
    if (pages <= MAX_PDF_PAGES) load.pictures += pages;
    load.bytes += part.size;
    load.tokens += partTokens(part);
  }
}

export function exceedsRequest({ pictures, bytes }: PartLoad): boolean {
  return pictures > MAX_PICTURES || bytes > MAX_BYTES;
}

/** Throws if no request could hold these parts of one message, which would then fail every later one. */
export function checkFitsRequest(parts: Part[]): void {
  const load: PartLoad = { pictures: 0, bytes: 0, tokens: 0 };
  addParts(load, { parts });
  if (!exceedsRequest(load)) return;
  throw new AgentError(
    "too_large",
    `Together, the images and PDFs may have ${MAX_BYTES / 1e6} MB and ${MAX_PICTURES} pictures or pages. These have ${Math.ceil(load.bytes / 1e6)} MB and ${load.pictures}. Send fewer at once.`,
  );
}

/**
 * The index of the first message that keeps its images and documents, or undefined if all do. The latest ones stay, and
 * so does what the model has not seen yet, as far as a request holds it. The rest get half of each limit, so that the
 * next cut is far off.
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
    const dropped = index < unseenFrom ? full : exceedsRequest(load);
    if (dropped && index < latest) return index + 1;
  }
  return undefined;
}
