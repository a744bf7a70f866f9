import type { Compaction } from "../compaction/apply-compaction.js";
import type { TokenUsage, ToolCall } from "../model/messages.js";
import type { SessionSettings } from "../policy/settings.js";
import type { AgentRequest, Answer } from "../requests/request.js";
import type { ToolResult } from "../tools/result.js";

export const JOURNAL_VERSION = 1;

export type TurnStatus = "completed" | "suspended" | "interrupted" | "limit_reached" | "failed";

/** A message from the user. */
export interface UserMessage {
  messageId: string;
  text: string;
  /** More text for the model only, such as the files that the message mentions. */
  attachment?: string;
}

/** What can be stored. Each entry makes at most one event, and needs no other entry to do so. */
export type EntryBody =
  | { type: "settings_changed"; changes: Partial<SessionSettings> }
  | ({ type: "turn_started" | "message_queued" | "message_admitted" | "message_withdrawn" } & UserMessage)
  /** Tells the model something without touching the system prompt. `key` names the fact, if it can change. */
  | { type: "reminder"; key?: string; text: string }
  | {
      type: "assistant";
      text: string;
      reasoning?: string;
      toolCalls: ToolCall[];
      usage: TokenUsage | null;
      vendor?: unknown;
    }
  | {
      type: "call_started";
      callId: string;
      name: string;
      arguments: Record<string, unknown>;
      /** A call with side effects is never started twice. */
      effect: boolean;
      /** The rule that allowed it. */
      rule: string;
      /** The paths that it declared it would write. */
      writes?: string[];
    }
  /** `rule` is the one that denied the call. */
  | { type: "call_finished"; callId: string; name: string; result: ToolResult; rule?: string }
  /** `key` finds the answer when the call runs again. */
  | { type: "request_opened"; request: AgentRequest; key: string }
  | { type: "request_closed"; requestId: string; answer: Answer }
  | { type: "data_set"; key: string; value: unknown }
  /** Tokens spent outside this conversation, as by a subagent. */
  | { type: "usage_added"; usage: TokenUsage }
  | { type: "compaction_requested"; focus?: string }
  /** `text` tells the user what was done, or why nothing was. */
  | ({ type: "compacted"; text: string } & Compaction)
  | { type: "compaction_dropped"; text: string }
  | { type: "notice"; kind: string; text: string }
  | { type: "stop_requested"; status: Exclude<TurnStatus, "completed" | "suspended"> }
  /** Puts the conversation back as it stood after entry `toSeq`. Settings and usage stay. */
  | { type: "rewound"; toSeq: number }
  | { type: "turn_ended"; status: TurnStatus; usage: TokenUsage };

/** A stored entry. `seq` counts from 1 without gaps, and `ts` is in milliseconds since the epoch. */
export type JournalEntry = { v: number; seq: number; ts: number } & EntryBody;
