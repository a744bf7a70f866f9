import { plainAuthorizer } from "../policy/authorizer.js";
import { ToolErrorCode, type ToolResult } from "../protocol/calls.js";
import { CallPipeline } from "../tools/call-pipeline.js";
import { toolError } from "../tools/result.js";
import { riskOf } from "../tools/tool.js";
import type { StepContext } from "./extension.js";
import type { Scope } from "./scope.js";
import { limitOutput, readOnlyContext } from "./tool-context.js";

export function stepContext(scope: Scope, signal: AbortSignal): StepContext {
  const read: StepContext["read"] = (name, args) => readForHook(scope, name, args, signal);
  // Spreading would freeze `state`, which is a getter.
  return Object.assign(scope.hookContext, { signal, read });
}

async function readForHook(
  scope: Scope,
  name: string,
  args: Record<string, unknown>,
  signal: AbortSignal,
): Promise<ToolResult> {
  // Its failures are not the model's, so they stay out of the session's breakers and error chains.
  const pipeline = new CallPipeline();
  const context = readOnlyContext(scope, "hook", signal);
  const readers = scope.options.registry?.getAll().filter((tool) => riskOf(tool) === "read") ?? [];
  const call = await pipeline.prepare({ name, arguments: args }, readers, context);
  if (!("tool" in call)) return call;
  const { effect, rule, hidden } = await (scope.options.authorizer ?? plainAuthorizer).decide(call, scope.policy());
  if (effect !== "allow") return toolError(ToolErrorCode.APPROVAL_DENIED, `Not allowed unasked (${rule}).`);
  return pipeline.execute(call, { ...context, hidden }, (output) => limitOutput(scope, output, name));
}
