import { compactedMessages } from "../../journal/apply-compaction.js";
import type { Compaction } from "../../journal/entry.js";
import type { Conversation } from "../../journal/state.js";
import type { Message } from "../../model/messages.js";
import { estimateTokens } from "./estimate-tokens.js";

const MAX_RECENT_TOKENS = 40_000;
const MIN_CLIP_BYTES = 256;

/** What to keep so that the history takes a quarter of `room`, or half of it where the latest step needs that. */
export function planCompaction(conversation: Conversation, room: number): Compaction {
  const { messages } = conversation;
  let keepFrom = messages.length;
  let tokens = 0;
  let answered = false;
  for (let index = messages.length - 1; index >= 0; index--) {
    const message = messages[index] as Message;
    tokens += message.source?.key === undefined ? estimateTokens([message]) : 0;
    if (message.role === "tool") continue;
    if (answered && tokens > Math.min(room / 4, MAX_RECENT_TOKENS)) break;
    keepFrom = index;
    // The latest step reaches back to the model's calls or the user's words, past any reminder.
    answered ||= !message.source?.reminder;
  }
  const recent = messages.slice(keepFrom);
  const size = (clipTo?: number): number =>
    estimateTokens(compactedMessages({ ...conversation, messages: recent }, { keepFrom: 0, clipTo }));
  if (size() <= room / 2 || !recent.some(({ role }) => role === "tool")) return { keepFrom };
  for (let clipTo = Math.ceil(room * 2); clipTo >= MIN_CLIP_BYTES; clipTo = Math.floor(clipTo * 0.7)) {
    if (size(clipTo) <= room / 2) return { keepFrom, clipTo };
  }
  // The calls themselves are too large, as when a long file was written.
  return { keepFrom: messages.length };
}
