import { errorMessage } from "../agent-error.js";
import type { EntryBody } from "../journal/entry.js";
import type { SessionState } from "../journal/state.js";
import type { AssistantTurn, ToolCall } from "../model/messages.js";
import { ToolErrorCode, toolError } from "../tools/result.js";
import { abortable } from "./abortable.js";
import { changedReminders } from "./reminders.js";
import type { Scope } from "./scope.js";

const MAX_ITERATIONS = 200;

type Response = AssistantTurn & { vendor?: unknown };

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
    await abortable(stream(scope, response, signal), signal);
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
  if (!signal.aborted) await log.commit((state) => responseEntries(state, response));
  else if (response.text) await log.commit([{ type: "assistant", text: response.text, toolCalls: [], usage: null }]);
}

function reachedLimit({ log, options, root }: Scope): string | undefined {
  const { maxIterations = MAX_ITERATIONS } = options;
  const { maxTokens = Number.POSITIVE_INFINITY } = root.options;
  const { input = 0, output = 0 } = root.log.state.turn?.usage ?? {};
  if ((log.state.turn?.iterations ?? 0) >= maxIterations) {
    return `Stopped at the limit of ${maxIterations} model requests in a turn. Send a message to go on.`;
  }
  if (input + output < maxTokens) return undefined;
  return `Stopped after ${input + output} tokens, with a budget of ${maxTokens} for the turn. Send a message to go on.`;
}

function emptyResponse(): Response {
  return { text: null, reasoning: null, toolCalls: [], usage: null, finishReason: null, vendor: undefined };
}

async function stream(scope: Scope, response: Response, signal: AbortSignal): Promise<void> {
  const { log, options } = scope;
  for (const extension of scope.extensions) await extension.beforeModel?.(scope.hookContext);
  if (signal.aborted) return;
  await log.commit(() => changedReminders(scope));
  const messages = scope.systemMessages().concat(log.state.conversation.messages);
  const request = { messages, tools: scope.schemas(), model: log.state.settings.model || undefined, signal };
  for await (const chunk of options.provider.stream(request)) {
    if (signal.aborted) return;
    if (chunk.retry) {
      Object.assign(response, emptyResponse());
      scope.announce({ type: "notice", kind: "retry", text: chunk.retry.reason, delayMs: chunk.retry.delayMs });
    }
    if (chunk.warning) await log.commit([{ type: "notice", kind: "warning", text: chunk.warning }]);
    if (chunk.wasReasoning) Object.assign(response, { reasoning: response.text, text: null });
    if (chunk.reasoning) {
      response.reasoning = (response.reasoning ?? "") + chunk.reasoning;
      scope.announce({ type: "reasoning_delta", text: chunk.reasoning });
    }
    if (chunk.content) {
      response.text = (response.text ?? "") + chunk.content;
      scope.announce({ type: "assistant_delta", text: chunk.content });
    }
    response.toolCalls = chunk.toolCalls ?? response.toolCalls;
    response.usage = chunk.usage ?? response.usage;
    response.finishReason = chunk.finishReason ?? response.finishReason;
    response.vendor = chunk.vendor ?? response.vendor;
  }
}

function responseEntries(state: SessionState, response: Response): EntryBody[] {
  const { text, reasoning, usage, vendor, finishReason } = response;
  const toolCalls = withUniqueIds(state, response.toolCalls);
  const entries: EntryBody[] = [
    { type: "assistant", text: text ?? "", reasoning: reasoning ?? undefined, toolCalls, usage, vendor },
  ];
  if (finishReason === "length") {
    entries.push({ type: "notice", kind: "warning", text: "The response was cut at the model's output limit." });
    const cut = "Not run: the response was cut at the output limit, so this call may be incomplete. Send less at once.";
    const result = toolError(ToolErrorCode.ARGUMENTS_PARSE_ERROR, cut);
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
