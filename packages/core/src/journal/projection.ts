import type { Message, ToolCall } from "../model/messages.js";
import type { ToolResult } from "../tools/result.js";
import type { JournalEntry, UserMessage } from "./entry.js";

export function userMessage({ text, attachment, ts }: UserMessage & { ts: number }): Message {
  if (!attachment) return { role: "user", content: text, ts };
  return { role: "user", content: `${text}\n\n${attachment}`, _display: text, ts };
}

export function reminderMessage(text: string, key?: string): Message {
  return { role: "user", content: `<system-reminder>\n${text}\n</system-reminder>`, source: { reminder: true, key } };
}

export function assistantMessage(entry: JournalEntry & { type: "assistant" }): Message {
  const message: Message = { role: "assistant", content: entry.text, ts: entry.ts };
  if (entry.reasoning) message.reasoning = entry.reasoning;
  if (entry.vendor !== undefined) message.vendor = entry.vendor;
  if (entry.usage) message.usage = { ...entry.usage };
  if (entry.toolCalls.length > 0) {
    message.tool_calls = entry.toolCalls.map(({ id, name, arguments: args }) => ({
      id,
      type: "function",
      function: { name, arguments: JSON.stringify(args) },
    }));
  }
  return message;
}

export function toolMessage(call: ToolCall, { success, content, images }: ToolResult): Message {
  const text = (success ? "" : "Error: ") + (content || "(no output)");
  return { role: "tool", content: text, tool_call_id: call.id, tool_call_name: call.name, ...(images && { images }) };
}
