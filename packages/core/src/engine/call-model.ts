import { AgentError, errorMessage } from "../agent-error.js";
import { compactAfterOverflow, compactIfNear } from "../compaction/compact.js";
import type { EntryBody } from "../journal/entry.js";
import { redact } from "../journal/redact.js";
import type { SessionState } from "../journal/state.js";
import { addChunk, emptyResponse, howCut, type ModelResponse } from "../model/collect-response.js";
import type { ToolCall } from "../model/messages.js";
import { ToolErrorCode, toolError } from "../tools/result.js";
import { abortable } from "./abortable.js";
import { chargeEstimate, loopWarning, reachedLimit } from "./limits.js";
import { changedReminders } from "./reminders.js";
import type { Scope } from "./scope.js";

/** Streams one response and stores it. */
export async function callModel(scope: Scope, signal: AbortSignal): Promise<void> {
  const { log } = scope;
  const limit = reachedLimit(scope);
  if (limit) {
    await log.commit([
      { type: "notice", kind: "limit", text: limit },
      { type: "stop_requested", status: "limit_reached" },
    ]);
    return;
  }
  const response = emptyResponse();
  try {
    await abortable(respond(scope, response, signal), signal);
  } catch (error) {
    if (!signal.aborted) {
      await log.commit([
        { type: "notice", kind: "error", text: errorMessage(error) },
        { type: "stop_requested", status: "failed" },
      ]);
      return;
    }
  }
  if (scope.halted.aborted) return;
  // An interrupted response keeps what the user has seen of it. Its calls may be incomplete.
  if (!signal.aborted) await log.commit((state) => responseEntries(scope, state, response));
  else if (response.text) await log.commit([{ type: "assistant", text: response.text, toolCalls: [], usage: null }]);
  if (signal.aborted ? response.text || response.reasoning : !response.usage) await chargeEstimate(scope);
}

async function respond(scope: Scope, response: ModelResponse, signal: AbortSignal): Promise<void> {
  for (const extension of scope.extensions) await extension.beforeModel?.(scope.hookContext);
  if (signal.aborted) return;
  await scope.log.commit(() => [...loopWarning(scope), ...changedReminders(scope)]);
  await compactIfNear(scope, signal);
  try {
    await stream(scope, response, signal);
  } catch (error) {
    if (!AgentError.is(error, "context_overflow") || signal.aborted) throw error;
    if (response.text || response.reasoning) scope.announceRetry({ reason: error.message, delayMs: 0 });
    Object.assign(response, emptyResponse());
    if (!(await compactAfterOverflow(scope, signal))) throw error;
    await stream(scope, response, signal);
  }
}

async function stream(scope: Scope, response: ModelResponse, signal: AbortSignal): Promise<void> {
  const { log, options } = scope;
  if (signal.aborted) return;
  const messages = scope.systemMessages().concat(log.state.conversation.messages);
  const request = { messages, tools: scope.schemas(), model: log.state.settings.model || undefined, signal };
  for await (const chunk of options.provider.stream(request)) {
    if (signal.aborted) return;
    addChunk(response, chunk);
    if (chunk.retry) scope.announceRetry(chunk.retry);
    if (chunk.warning) await log.commit([{ type: "notice", kind: "warning", text: chunk.warning }]);
    if (chunk.reasoning) scope.announce({ type: "reasoning_delta", text: chunk.reasoning });
    if (chunk.content) scope.announce({ type: "assistant_delta", text: chunk.content });
  }
}

function responseEntries(scope: Scope, state: SessionState, response: ModelResponse): EntryBody[] {
  const { text, reasoning, usage, vendor } = response;
  const toolCalls = withUniqueIds(state, response.toolCalls).map((call): ToolCall => {
    if (redact(call.arguments, scope.log.secrets()) === call.arguments) return call;
    scope.root.unredacted.set(`${scope.log.sessionId} ${call.id}`, call.arguments);
    return { ...call, redacted: true };
  });
  const entries: EntryBody[] = [
    { type: "assistant", text: text ?? "", reasoning: reasoning ?? undefined, toolCalls, usage, vendor },
  ];
  const cut = howCut(response);
  if (cut) {
    entries.push({ type: "notice", kind: "warning", text: `The response was cut ${cut}.` });
    const why = `Not run: the response was cut ${cut}, so this call may be incomplete. Send less at once.`;
    const result = toolError(ToolErrorCode.ARGUMENTS_PARSE_ERROR, why);
    for (const { id, name } of toolCalls) entries.push({ type: "call_finished", callId: id, name, result });
  } else if (!text && toolCalls.length === 0) {
    entries.push({ type: "notice", kind: "warning", text: "The model gave an empty answer. Try asking again." });
  }
  return entries;
}

/** Some servers send no ids, or the same ones in every response. */
function withUniqueIds(state: SessionState, calls: ToolCall[]): ToolCall[] {
  const seen = new Set<string>();
  return calls.map((call, index) => {
    const id = call.id && !state.callIds.has(call.id) && !seen.has(call.id) ? call.id : `zq_${state.seq + 1}_${index}`;
    seen.add(id);
    return { ...call, id };
  });
}
