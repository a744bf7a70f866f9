import { reminderMessage } from "../journal/projection.js";
import type { Conversation } from "../journal/state.js";
import type { Message } from "../model/messages.js";
import { ToolOutputTruncator } from "../tools/output-truncator.js";

const CLEARED = "[Old output, cleared to save room.]";
/** Shorter results, such as a user's answer or a denial, are worth more than the room that they take. */
const MIN_CLEARED_LENGTH = 300;
const NEVER_CLEARED = ["ask_user", "propose_plan", "skill"];

/** A change to what the model sees. The journal keeps everything. */
export interface Compaction {
  /** The index of the first message that stays as it is. It is never that of a tool's result. */
  keepFrom: number;
  /** Takes the place of the earlier messages. Without it, only their tool output goes. */
  summary?: string;
  /** The most bytes of each result among the messages that stay. */
  clipTo?: number;
}

export function compactedMessages({ messages, reminders }: Conversation, compaction: Compaction): Message[] {
  const { keepFrom, summary, clipTo } = compaction;
  const kept = messages.slice(keepFrom).map((message) => (clipTo ? clipped(message, clipTo) : message));
  if (summary === undefined) return [...messages.slice(0, keepFrom).map(cleared), ...kept];
  return [
    ...[...reminders].map(([key, text]) => reminderMessage(text, key)),
    { role: "user", content: summary, source: { summary: true } },
    ...kept.filter(({ source }) => source?.key === undefined),
  ];
}

function cleared(message: Message): Message {
  const { role, content, images, tool_call_name: name = "" } = message;
  if (role !== "tool" || NEVER_CLEARED.includes(name) || (content.length < MIN_CLEARED_LENGTH && !images))
    return message;
  return { ...message, content: CLEARED, images: undefined };
}

function clipped(message: Message, maxBytes: number): Message {
  if (message.role !== "tool") return message;
  const content = new ToolOutputTruncator(maxBytes).truncate(message.content, message.tool_call_name ?? "tool");
  return content === message.content ? message : { ...message, content };
}
