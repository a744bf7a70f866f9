import type { JournalEntry, TurnStatus } from "../journal/entry.js";
import type { TokenUsage, ToolCall } from "../model/messages.js";
import type { SessionSettings } from "../policy/settings.js";
import type { AgentRequest, Answer } from "../requests/request.js";
import type { ToolResult } from "../tools/result.js";

export interface Todo {
  content: string;
  status: "pending" | "in_progress" | "done";
}

/** The key in `ToolContext.data` of the session's `Todo[]`. Setting it makes a `todos_updated` event. */
export const TODOS_KEY = "todos";

export type EventBody =
  | { type: "turn_start"; messageId: string; text: string }
  | { type: "assistant_delta" | "reasoning_delta"; text: string }
  | { type: "tool_output"; callId: string; text: string }
  | { type: "assistant_message"; text: string; reasoning?: string; toolCalls: ToolCall[]; usage: TokenUsage | null }
  /** `rule` allowed the call. */
  | { type: "tool_started"; callId: string; name: string; arguments: Record<string, unknown>; rule: string }
  /** Also sent for a call that never started. `rule` denied it. */
  | { type: "tool_finished"; callId: string; name: string; result: ToolResult; rule?: string }
  | { type: "request_opened"; request: AgentRequest }
  | { type: "request_closed"; requestId: string; answer: Answer }
  | { type: "message_queued" | "message_admitted" | "message_withdrawn"; messageId: string; text: string }
  | ({ type: "session_updated" } & Partial<SessionSettings>)
  | { type: "rewound"; toSeq: number }
  | { type: "todos_updated"; todos: Todo[] }
  /** The kind `retry` has `delayMs`, and voids the deltas since the last `assistant_message`. */
  | { type: "notice"; kind: string; text: string; delayMs?: number }
  | { type: "turn_end"; status: TurnStatus; usage: TokenUsage };

/** What happens in a session. Stored events have a `seq`. Ignore the types and fields that you do not know. */
export type AgentEvent = EventBody & { sessionId: string; seq?: number };

/** The public event of a stored entry, if it has one. */
export function entryToEvent(sessionId: string, entry: JournalEntry): AgentEvent | undefined {
  const body = eventBody(entry);
  return body && { ...body, sessionId, seq: entry.seq };
}

function eventBody(entry: JournalEntry): EventBody | undefined {
  switch (entry.type) {
    case "settings_changed":
      return { type: "session_updated", ...entry.changes };
    case "turn_started":
      return { type: "turn_start", messageId: entry.messageId, text: entry.text };
    case "message_queued":
    case "message_admitted":
    case "message_withdrawn":
      return { type: entry.type, messageId: entry.messageId, text: entry.text };
    case "assistant": {
      const { text, reasoning, toolCalls, usage } = entry;
      return { type: "assistant_message", text, ...(reasoning && { reasoning }), toolCalls, usage };
    }
    case "call_started": {
      const { callId, name, rule } = entry;
      return { type: "tool_started", callId, name, arguments: entry.arguments, rule };
    }
    case "call_finished": {
      const { callId, name, result, rule } = entry;
      return { type: "tool_finished", callId, name, result, ...(rule && { rule }) };
    }
    case "request_opened":
      return { type: "request_opened", request: entry.request };
    case "request_closed":
      return { type: "request_closed", requestId: entry.requestId, answer: entry.answer };
    case "data_set":
      return entry.key === TODOS_KEY ? { type: "todos_updated", todos: entry.value as Todo[] } : undefined;
    case "notice":
      return { type: "notice", kind: entry.kind, text: entry.text };
    case "compaction_requested":
      return { type: "notice", kind: "compacting", text: "Compacting the conversation." };
    case "compacted":
      return { type: "notice", kind: "compacted", text: entry.text };
    case "compaction_dropped":
      return { type: "notice", kind: "not_compacted", text: entry.text };
    case "rewound":
      return { type: "rewound", toSeq: entry.toSeq };
    case "turn_ended":
      return { type: "turn_end", status: entry.status, usage: entry.usage };
    case "reminder":
    case "usage_added":
    case "stop_requested":
      return undefined;
  }
}
