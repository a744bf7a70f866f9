import { ToolErrorCode, type ToolResult } from "../protocol/calls.js";
import type { EntryBody } from "./entry.js";
import type { CallState, SessionState } from "./state.js";

export const OUTCOME_UNKNOWN: ToolResult = {
  success: false,
  severity: "warning",
  errorCode: ToolErrorCode.EXECUTION_FAILURE,
  content:
    "Outcome unknown: this call started, but the agent stopped before it had a result. It was not run again. " +
    "Check whether it took effect before you repeat it.",
};

/** The entries that give a call its one result, and close what it was still asking. */
export function finishEntries(
  state: SessionState,
  call: CallState,
  result: ToolResult,
  more: { rule?: string; keep?: boolean } = {},
): EntryBody[] {
  if (call.result) return [];
  const cancelled = [...call.requests.values()]
    .filter((id) => state.pending.has(id))
    .map((requestId): EntryBody => ({ type: "request_closed", requestId, answer: { decision: "cancelled" } }));
  return [...cancelled, { type: "call_finished", callId: call.call.id, name: call.call.name, result, ...more }];
}

/**
 * The entries that close every open call of a turn that was stopped, or overtaken by a new message. `notes` adds to
 * the results, by call id.
 */
export function dropEntries(state: SessionState, notes: ReadonlyMap<string, string>): EntryBody[] {
  const why = state.turn?.stop ? "the turn was interrupted" : "the user sent a new message instead of answering";
  const errorCode = state.turn?.stop ? ToolErrorCode.EXECUTION_FAILURE : ToolErrorCode.APPROVAL_DENIED;
  return (state.turn?.calls ?? []).flatMap((call) => {
    const content = `${call.started ? "Not finished" : "Not run"}: ${why}.${notes.get(call.call.id) ?? ""}`;
    const dropped: ToolResult = { success: false, severity: "warning", errorCode, content };
    return finishEntries(state, call, call.started?.effect ? OUTCOME_UNKNOWN : dropped);
  });
}
