import type { EntryBody } from "../journal/entry.js";
import { plainAuthorizer } from "../policy/authorizer.js";
import { type ToolCall, ToolErrorCode, type ToolResult } from "../protocol/calls.js";
import { CallPipeline } from "../tools/call-pipeline.js";
import { toolError } from "../tools/result.js";
import { riskOf, type ToolContext } from "../tools/tool.js";
import type { StepContext } from "./extension.js";
import type { Scope } from "./scope.js";
import { limitOutput, readOnlyContext } from "./tool-context.js";

export function stepContext(scope: Scope, signal: AbortSignal): StepContext {
  const read: StepContext["read"] = (name, args, how) =>
    readForHook(scope, { name, arguments: args }, signal, how?.shown);
  // Spreading would freeze `state`, which is a getter.
  return Object.assign(scope.hookContext, { signal, read });
}

async function readForHook(
  scope: Scope,
  wanted: Omit<ToolCall, "id">,
  signal: AbortSignal,
  shown = false,
): Promise<ToolResult> {
  // Its failures are not the model's, so they stay out of the session's breakers and error chains.
  const pipeline = new CallPipeline();
  const context = readOnlyContext(scope, "hook", signal);
  const readers = scope.options.registry?.getAll().filter((tool) => riskOf(tool) === "read") ?? [];
  const call = await pipeline.prepare(wanted, readers, context);
  if (!("tool" in call)) return call;
  const { effect, rule, hidden } = await (scope.options.authorizer ?? plainAuthorizer).decide(call, scope.policy());
  if (effect !== "allow") return toolError(ToolErrorCode.APPROVAL_DENIED, `Not allowed unasked (${rule}).`);
  const kept: EntryBody[] = [];
  const data: ToolContext["data"] = {
    ...context.data,
    set(key, value) {
      kept.push({ type: "data_set", key, value });
    },
  };
  const limit = (output: string): Promise<string> => limitOutput(scope, output, wanted.name);
  const result = await pipeline.execute(call, { ...context, hidden, data }, limit);
  if (shown && !signal.aborted) await scope.log.commit(kept);
  return result;
}
