import type { Message, ToolSchema } from "../../model/messages.js";
import { MAX_PDF_PAGES, type Part } from "../../protocol/parts.js";

const PER_MESSAGE = 8;
/** For an image whose size is not known. */
const PER_IMAGE = 1500;
const MIN_PER_IMAGE = 250;
const PIXELS_PER_TOKEN = 750;
/** A page is sent as its text and as a picture. */
const PER_PAGE = 2000;
/** A long PDF is sent as text, which is cut short. */
const PER_LONG_PDF = 60_000;

const known = new WeakMap<object, number>();

/** Errs on the high side: digits and punctuation cost more than letters, and other scripts most. */
export function textTokens(text: string): number {
  let tokens = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    const letter = (code | 32) >= 97 && (code | 32) <= 122;
    tokens += code > 127 ? 1 : letter || code === 32 ? 0.25 : 0.6;
  }
  return Math.ceil(tokens);
}

/** Each item is measured once. */
export function estimateTokens(items: readonly (Message | ToolSchema)[]): number {
  let total = 0;
  for (const item of items) {
    let tokens = known.get(item);
    if (tokens === undefined) {
      tokens = "role" in item ? messageTokens(item) : textTokens(JSON.stringify(item.function));
      known.set(item, tokens);
    }
    total += tokens;
  }
  return total;
}

export function partTokens({ width, height, pages }: Part): number {
  if (pages) return pages > MAX_PDF_PAGES ? PER_LONG_PDF : pages * PER_PAGE;
  return width && height ? Math.max(MIN_PER_IMAGE, Math.ceil((width * height) / PIXELS_PER_TOKEN)) : PER_IMAGE;
}

function messageTokens({ content, reasoning = "", tool_calls: calls = [], parts, images = [] }: Message): number {
  const texts = [content, reasoning, ...calls.map(({ id, function: call }) => id + call.name + call.arguments)];
  const media = parts ? parts.reduce((sum, part) => sum + partTokens(part), 0) : PER_IMAGE * images.length;
  const overhead = PER_MESSAGE * (1 + calls.length) + media;
  return texts.reduce((sum, text) => sum + textTokens(text), overhead);
}
