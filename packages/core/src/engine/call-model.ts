import { AgentError, errorMessage } from "../agent-error.js";
import type { EntryBody } from "../journal/entry.js";
import type { SessionState } from "../journal/state.js";
import { addChunk, emptyResponse, howCut, type ModelResponse } from "../model/collect-response.js";
import type { ToolCall } from "../protocol/calls.js";
import { ToolErrorCode } from "../protocol/calls.js";
import { labelOf } from "../tools/describe-tool.js";
import { toolError } from "../tools/result.js";
import { abortable } from "./abortable.js";
import { compactAfterOverflow, compactIfNear } from "./compaction/compact.js";
import { chargeEstimate, loopWarning, reachedLimit } from "./limits.js";
import { changedReminders } from "./reminders.js";
import type { Scope } from "./scope.js";
import { limitOutput } from "./tool-context.js";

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
    if (!signal.aborted) return scope.failTurn(errorMessage(error));
  }
  if (scope.halted.aborted) return;
  if (signal.aborted) return keepInterrupted(scope, response);
  await log.commit((state) => responseEntries(scope, state, response));
  if (!response.usage) await chargeEstimate(scope);
  for (const extension of scope.extensionsWith("afterModel")) {
    try {
      await abortable(Promise.resolve(extension.afterModel?.(response, scope.hookContext)), signal);
    } catch (error) {
      await scope.hookContext.notify("warning", errorMessage(error));
    }
  }
}

/** An interrupted response keeps what the user has seen of it. Its calls may be incomplete, so they are dropped. */
async function keepInterrupted(scope: Scope, { text, reasoning }: ModelResponse): Promise<void> {
  if (text) await scope.log.commit([{ type: "assistant", text, toolCalls: [], usage: null }]);
  if (text || reasoning) await chargeEstimate(scope);
}

/** The hooks also ready this process for the request, so they run again after a resume. What they add is added once. */
async function runModelHooks(scope: Scope): Promise<EntryBody[]> {
  const added: string[] = [];
  for (const extension of scope.extensions) {
    const decision = await extension.beforeModel?.(scope.hookContext);
    if (typeof decision?.refuse === "string") throw new AgentError("refused", decision.refuse);
    if (typeof decision?.append === "string" && decision.append) added.push(decision.append);
  }
  if (added.length === 0 || scope.log.state.turn?.hooked === "beforeModel") return [];
  return [{ type: "turn_hooked", hook: "beforeModel", text: await limitOutput(scope, added.join("\n\n"), "hook") }];
}

async function respond(scope: Scope, response: ModelResponse, signal: AbortSignal): Promise<void> {
  const fromHooks = await runModelHooks(scope);
  if (signal.aborted) return;
  await scope.log.commit(() => [...loopWarning(scope), ...changedReminders(scope), ...fromHooks]);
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
  const model = log.state.settings.model || undefined;
  const request = {
    messages,
    tools: scope.schemas(),
    model,
    signal,
    readBlob: (hash: string) => scope.blobs.get(hash),
  };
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
  const toolCalls = withUniqueIds(state, response.toolCalls).map(
    (call): ToolCall => (scope.rememberIfRedacted(call.id, call.arguments) ? { ...call, redacted: true } : call),
  );
  const labels = toolCalls.map((call) => labelOf(scope.options.registry?.lookup(call.name), call.arguments) ?? null);
  const entries: EntryBody[] = [
    {
      type: "assistant",
      text: text ?? "",
      reasoning: reasoning ?? undefined,
      toolCalls,
      labels: labels.some(Boolean) ? labels : undefined,
      usage,
      vendor,
    },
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
