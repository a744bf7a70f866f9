import type { Message } from "../../model/messages.js";
import { textTokens } from "./estimate-tokens.js";

const FIRST_CLIP = 4000;
const LAST_CLIP = 100;
/** What the user said, and an earlier summary, matter most. */
const USER_WEIGHT = 8;

/** The messages as plain text of at most about `maxTokens`. Long ones are shortened first, then the middle goes. */
export function transcript(messages: readonly Message[], maxTokens: number): string {
  let lines: string[] = [];
  for (let length = FIRST_CLIP; length >= LAST_CLIP; length = Math.floor(length / 2)) {
    lines = messages.map((message) => line(message, length, maxTokens));
    const whole = lines.join("\n\n");
    if (textTokens(whole) <= maxTokens) return whole;
  }
  const [first = "", ...rest] = lines;
  let left = maxTokens - textTokens(first);
  const from = rest.findLastIndex((text) => {
    left -= textTokens(text) + 2;
    return left < 0;
  });
  return [first, `[${from + 1} messages left out]`, ...rest.slice(from + 1)].join("\n\n");
}

/** Keeps the start and the end. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  const half = Math.max(1, Math.floor(length / 2));
  return `${text.slice(0, half)} […] ${text.slice(-half)}`.toWellFormed();
}

export function clipToTokens(text: string, maxTokens: number): string {
  return clip(text, Math.floor((text.length * maxTokens) / Math.max(1, textTokens(text))));
}

function line(message: Message, length: number, maxTokens: number): string {
  const { role, content, source, tool_calls: calls = [] } = message;
  if (source?.summary) return clipToTokens(content, maxTokens / 2);
  if (role === "user") {
    const attached = (message.parts ?? []).map(({ name, mimeType }) => ` [attached: ${name ?? mimeType}]`).join("");
    return `User: ${clip(content + attached, length * USER_WEIGHT)}`;
  }
  if (role === "tool") return `Result of ${message.tool_call_name}: ${clip(content, length)}`;
  const made = calls.map(({ function: call }) => `Agent calls ${call.name} ${clip(call.arguments, length)}`);
  return [...(content ? [`Agent: ${clip(content, length * 2)}`] : []), ...made].join("\n");
}
