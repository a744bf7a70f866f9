import type { Message } from "../../model/messages.js";
import type { Scope } from "../scope.js";
import { estimateTokens, partTokens } from "./estimate-tokens.js";
import { addParts, type PartLoad } from "./old-parts.js";

/** The size of the next request. */
export interface ContextSize {
  tokens: number;
  /** The estimate of what no compaction removes: the system prompt, the tools and the standing reminders. */
  fixed: number;
  /** The estimate of the rest. */
  history: number;
  /** The vendor's tokens for each estimated one, and at least 1. */
  scale: number;
}

interface Tally {
  counted: number;
  standing: number;
  history: number;
  parts: PartLoad;
}

const tallies = new WeakMap<readonly Message[], Tally>();

/** Takes the vendor's count of the latest request, and estimates what has come since. */
export function measureContext(scope: Scope): ContextSize {
  const { messages, measuredFrom } = scope.log.state.conversation;
  const head = estimateTokens(scope.systemMessages()) + estimateTokens(scope.schemas());
  const { standing, history, parts } = tally(messages);
  const fixed = head + standing;
  const estimate = fixed + history;

  const index = messages.findLastIndex(({ usage }) => usage);
  const counted = index >= measuredFrom ? Number(messages[index]?.usage?.input) : 0;
  const later = counted ? messages.slice(index) : [];
  const since = estimateTokens(later);
  const ratio = counted / (estimate - since);
  // A model that cannot see gets only a part's name or text, so parts may have cost next to nothing.
  const laterParts = later.flatMap((message) => message.parts ?? []).reduce((sum, part) => sum + partTokens(part), 0);
  const countedText = estimate - since - (parts.tokens - laterParts);
  // A count that is far too low comes from a server that cuts the prompt, or leaves out what it had cached.
  if (!(counted / countedText >= 0.5)) return { tokens: estimate, fixed, history, scale: 1 };
  const scale = Math.min(Math.max(ratio, 1), 3);
  return { tokens: Math.ceil(counted + since * scale), fixed, history, scale };
}

/** What the images and documents of the next request add up to. */
export function measureParts(scope: Scope): PartLoad {
  return tally(scope.log.state.conversation.messages).parts;
}

/** A conversation's list only grows, until a compaction or a rewind replaces it, so only its new messages are added. */
function tally(messages: readonly Message[]): Tally {
  const sums = tallies.get(messages) ?? {
    counted: 0,
    standing: 0,
    history: 0,
    parts: { pictures: 0, bytes: 0, tokens: 0 },
  };
  for (const message of messages.slice(sums.counted)) {
    sums[message.source?.key === undefined ? "history" : "standing"] += estimateTokens([message]);
    addParts(sums.parts, message);
  }
  sums.counted = messages.length;
  tallies.set(messages, sums);
  return sums;
}
