import type { CallDecision, CallToJudge, StepContext, ToolResult } from "@zq/core";
import { type ClaudeCall, claudeCalls, claudeResponse, updatedArguments } from "./claude-calls.js";
import type { HookEvent } from "./hook.js";
import type { Occasion } from "./hook-runner.js";
import type { Outcome } from "./read-outcome.js";

type Call = CallToJudge & { callId: string };
type Run = (occasion: Occasion, session: StepContext) => Promise<Outcome[]>;

/** Runs the PreToolUse hooks. A refusal wins over a question, and that over an allowance. */
export async function beforeTool(
  run: Run,
  call: Call,
  session: StepContext,
): Promise<CallDecision & { context: string }> {
  const decision: CallDecision = { allow: true };
  const contexts: string[] = [];
  for (const shown of claudeCalls(call, session.state.settings.workspace ?? ".")) {
    const outcomes = await run(occasionOf("PreToolUse", call, shown), session);
    const decided = (word: Outcome["decision"]): Outcome[] => outcomes.filter((outcome) => outcome.decision === word);
    const refusals = [...outcomes.flatMap(({ stop }) => stop ?? []), ...decided("block").map(({ reason }) => reason)];
    if (refusals.length > 0) return { refuse: refusals.join("\n"), context: "" };
    decision.ask ??= decided("ask")[0]?.reason;
    // Each file of a patch has to be allowed.
    if (decided("allow").length === 0) decision.allow = undefined;
    contexts.push(...outcomes.flatMap(({ context }) => context || []));
    const updated = outcomes.findLast(({ updatedInput }) => updatedInput)?.updatedInput;
    decision.arguments = updated && updatedArguments(call, shown.input, updated);
    if (decision.arguments && shown.partial) {
      return {
        refuse: "A hook wants to change this edit, which it cannot do to a patch. Edit one file at a time.",
        context: "",
      };
    }
  }
  return { ...decision, context: [...new Set(contexts)].join("\n\n") };
}

/** Runs the PostToolUse hooks, or those for a failure. Gives what they tell the model. */
export async function afterTool(
  run: Run,
  call: Call & { result: ToolResult },
  session: StepContext,
): Promise<string[]> {
  const { result } = call;
  const texts = new Set<string>();
  for (const shown of claudeCalls(call, session.state.settings.workspace ?? ".")) {
    const occasion = result.success
      ? occasionOf("PostToolUse", call, shown, { tool_response: claudeResponse(shown, result) })
      : occasionOf("PostToolUseFailure", call, shown, { error: result.content });
    for (const text of feedbackOf(await run(occasion, session))) texts.add(text);
  }
  return [...texts];
}

/** The reasons of the hooks that block, and the context that they add. */
export function feedbackOf(outcomes: Outcome[]): string[] {
  return outcomes
    .flatMap(({ decision, reason, context }) => [decision === "block" ? reason : "", context ?? ""])
    .filter(Boolean);
}

function occasionOf(event: HookEvent, call: Call, { names, input }: ClaudeCall, more: object = {}): Occasion {
  return { event, names, call, fields: { tool_name: names[0], tool_input: input, tool_use_id: call.callId, ...more } };
}
