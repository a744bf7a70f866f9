import type { Message, ToolSchema } from "../../model/messages.js";

const PER_MESSAGE = 8;
const PER_IMAGE = 1500;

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

function messageTokens({ content, reasoning = "", tool_calls: calls = [], parts, images = [] }: Message): number {
  const texts = [content, reasoning, ...calls.map(({ id, function: call }) => id + call.name + call.arguments)];
  const overhead = PER_MESSAGE * (1 + calls.length) + PER_IMAGE * (parts ?? images).length;
  return texts.reduce((sum, text) => sum + textTokens(text), overhead);
}
