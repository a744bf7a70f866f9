import type { Message } from "../model/messages.js";
import { undescribedTool } from "../protocol/undescribed-tools.js";
import { ToolOutputTruncator } from "../tools/output-truncator.js";
import type { Compaction } from "./entry.js";
import { reminderMessage } from "./projection.js";
import type { Conversation } from "./state.js";

const CLEARED = "[Old output, cleared to save room.]";
/** Shorter results, such as a user's answer or a denial, are worth more than the room that they take. */
const MIN_CLEARED_LENGTH = 300;

export function compactedMessages({ messages: all, reminders }: Conversation, compaction: Compaction): Message[] {
  const { keepFrom, summary, clipTo, partsFrom = 0 } = compaction;
  const messages = all.map((message, index) => (index < partsFrom ? withoutParts(message) : message));
  const kept = messages.slice(keepFrom).map((message) => (clipTo ? clipped(message, clipTo) : message));
  if (summary === undefined) return [...messages.slice(0, keepFrom).map(cleared), ...kept];
  return [
    ...[...reminders].map(([key, text]) => reminderMessage(text, key)),
    { role: "user", content: summary, source: { summary: true } },
    ...kept.filter(({ source }) => source?.key === undefined),
  ];
}

function withoutParts(message: Message): Message {
  if (!message.parts?.length) return message;
  const names = message.parts.map(({ name, mimeType }) => name ?? mimeType).join(", ");
  const content = `${message.content}\n[No longer shown, to save room: ${names}]`.trimStart();
  return { ...message, content, parts: undefined, images: undefined };
}

function cleared(message: Message): Message {
  const { role, content, source, parts, images, tool_call_name: name = "" } = message;
  if (role !== "tool" || source?.keep || undescribedTool(name).survivesCompaction) return message;
  if (content.length < MIN_CLEARED_LENGTH && !parts && !images) return message;
  return { ...message, content: CLEARED, parts: undefined, images: undefined };
}

function clipped(message: Message, maxBytes: number): Message {
  if (message.role !== "tool") return message;
  const content = new ToolOutputTruncator(maxBytes).truncate(message.content, message.tool_call_name ?? "tool");
  return content === message.content ? message : { ...message, content };
}
