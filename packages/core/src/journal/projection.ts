import type { Message } from "../model/messages.js";
import type { ToolCall, ToolResult } from "../protocol/calls.js";
import { outerCall } from "../tools/held-back-tools.js";
import type { JournalEntry, UserMessage } from "./entry.js";

const OPEN = "<system-reminder>\n";
const CLOSE = "\n</system-reminder>";

export function userMessage({ text, attachment, parts, ts }: UserMessage & { ts: number }): Message {
  const message: Message = { role: "user", content: text, ts, ...(parts && { parts }) };
  return attachment ? { ...message, content: `${text}\n\n${attachment}`, _display: text } : message;
}

export function reminderMessage(text: string, key?: string): Message {
  return { role: "user", content: OPEN + text + CLOSE, source: { reminder: true, key } };
}

const untagged = /* @__PURE__ */ new WeakMap<Message, Message>();

/** A message without the tags of a reminder, as the same object each time. */
export function withoutTags(message: Message): Message {
  if (!message.source?.reminder) return message;
  const plain = untagged.get(message) ?? { ...message, content: message.content.slice(OPEN.length, -CLOSE.length) };
  untagged.set(message, plain);
  return plain;
}

export function assistantMessage(entry: JournalEntry & { type: "assistant" }): Message {
  const message: Message = { role: "assistant", content: entry.text, ts: entry.ts };
  if (entry.reasoning) message.reasoning = entry.reasoning;
  if (entry.vendor !== undefined) message.vendor = entry.vendor;
  if (entry.usage) message.usage = { ...entry.usage };
  if (entry.toolCalls.length > 0) {
    message.tool_calls = entry.toolCalls.map((call) => {
      const { name, arguments: args } = outerCall(call);
      return { id: call.id, type: "function", function: { name, arguments: JSON.stringify(args) } };
    });
  }
  return message;
}

export function toolMessage(call: ToolCall, { success, content, parts, images }: ToolResult, keep?: boolean): Message {
  const text = (success ? "" : "Error: ") + (content || "(no output)");
  const message: Message = { role: "tool", content: text, tool_call_id: call.id, tool_call_name: call.name };
  if (parts) message.parts = parts.filter((part) => "hash" in part);
  if (images) message.images = images;
  if (keep) message.source = { keep };
  return message;
}
