import { errorMessage } from "../agent-error.js";
import type { EntryBody } from "../journal/entry.js";
import { redact } from "../journal/redact.js";
import type { CallState } from "../journal/state.js";
import type { ToolCall } from "../model/messages.js";
import { type Decision, plainAuthorizer } from "../policy/authorizer.js";
import { isAllowed } from "../requests/request.js";
import type { PreparedCall } from "../tools/call-pipeline.js";
import { MIN_OUTPUT_BYTES, ToolOutputTruncator } from "../tools/output-truncator.js";
import { ToolErrorCode, type ToolResult, toolError } from "../tools/result.js";
import { riskOf, type Tool } from "../tools/tool.js";
import { abortable } from "./abortable.js";
import { CallAttempt } from "./call-attempt.js";
import { OUTCOME_UNKNOWN } from "./finish-call.js";
import type { Scope } from "./scope.js";

/** How long an interrupted tool has to hand in its output so far. */
const INTERRUPT_GRACE_MS = 3000;
const MAX_PREVIEW_BYTES = 1_000_000;
const APPROVAL = "approval:";
const HOLDS_KEY =
  "Not run: its arguments hold one of this session's keys, which is neither stored nor passed on to a program. " +
  "Leave the key out, or let the user put it in.";

/** Takes one call as far as it can go: to its result, or to a request that it must wait for. */
export async function runCall(scope: Scope, state: CallState, signal: AbortSignal): Promise<void> {
  const attempt = new CallAttempt(scope, state, signal);
  if (state.started?.effect) return attempt.finish(OUTCOME_UNKNOWN);

  const call = asSent(scope, state.call);
  if (!call) return attempt.finish(toolError(ToolErrorCode.VALIDATION_ERROR, HOLDS_KEY));
  const { workspace } = scope.root.log.state.settings;
  const site = { sessionId: scope.log.sessionId, workspace, host: scope.options.host ?? {} };
  const prepared = await scope.pipeline.prepare(call, callableTools(scope, state), site);
  if (!("tool" in prepared)) return attempt.finish(prepared);
  const allowed = await authorise(scope, attempt, prepared);
  if (!allowed) return;

  const effect = riskOf(prepared.tool) !== "read";
  const targets = allowed.targets ?? prepared.targets;
  const judged = { ...prepared, targets };
  const afterEffect = async (): Promise<void> => {
    await Promise.allSettled(scope.extensions.map(async (it) => it.afterEffect?.(judged, scope.hookContext)));
  };
  if (effect) {
    try {
      for (const extension of scope.extensions) {
        await extension.beforeEffect?.(judged, scope.hookContext);
      }
    } catch (error) {
      await afterEffect();
      return attempt.finish(toolError(ToolErrorCode.INTERNAL_ERROR, `Not run: ${errorMessage(error)}`));
    }
  }
  const writes = targets.flatMap((target) => (target.kind === "path" && target.write ? [target.path] : []));
  const start: EntryBody = {
    type: "call_started",
    callId: state.call.id,
    name: state.call.name,
    arguments: prepared.arguments,
    effect,
    rule: allowed.rule,
    writes: writes.length > 0 ? writes : undefined,
  };
  let go = false;
  await scope.log.commit(({ turn }) => {
    go = !turn?.stop && !scope.halted.aborted;
    return go && state.started?.effect !== effect ? [start] : [];
  });
  if (!go) return effect ? afterEffect() : undefined;

  const context = { ...attempt.context(effect), hidden: allowed.hidden };
  const work = scope.pipeline.execute(prepared, context, (output, name) => limit(scope, output, name));
  const result = await abortable(Promise.race([work, attempt.suspended]), signal, INTERRUPT_GRACE_MS);
  if (effect) await afterEffect();
  // Without a result the call either waits, or ignored an interrupt and is closed when the turn stops.
  if (result && (effect || !scope.halted.aborted)) await attempt.finish(result);
  attempt.end();
}

/** A call runs as the model sent it, or not at all. One that holds a key may only work on this machine's files. */
function asSent(scope: Scope, call: ToolCall): ToolCall | undefined {
  if (!call.redacted) return call;
  const tool = scope.options.registry?.lookup(call.name);
  const staysHere = tool !== undefined && ["read", "write_local"].includes(riskOf(tool));
  const sent = scope.root.unredacted.get(`${scope.log.sessionId} ${call.id}`);
  return staysHere && sent ? { ...call, arguments: sent } : undefined;
}

/** A call that was put to the user still runs if its tool is disabled in the meantime. */
function callableTools(scope: Scope, { call, started, requests }: CallState): Tool[] {
  const tool = started || requests.size > 0 ? scope.options.registry?.lookup(call.name) : undefined;
  return tool ? [tool] : scope.tools();
}

/** Secrets go first, so that neither the cut nor the spill file can keep a part of one. */
async function limit(scope: Scope, output: string, toolName: string): Promise<string> {
  const { log, options } = scope;
  const maxBytes = output.length * 3 > MIN_OUTPUT_BYTES ? await scope.outputLimit() : undefined;
  const clean = redact(output, log.secrets());
  const kept = new ToolOutputTruncator(maxBytes, options.host?.spill).truncate(clean, toolName);
  return kept === clean ? output : kept;
}

/** The decision that lets the call run. Without one, the call has its result or waits for an approval. */
async function authorise(scope: Scope, attempt: CallAttempt, call: PreparedCall): Promise<Decision | undefined> {
  const refuse = async (text: string, rule: string): Promise<undefined> =>
    void (await attempt.finish(toolError(ToolErrorCode.APPROVAL_DENIED, text), rule));

  // A denial stands even if the policy has become looser since.
  const denial = attempt.answers(APPROVAL).find((answer) => !isAllowed(answer));
  if (denial) {
    const next = denial.feedback ? `They said: ${denial.feedback}` : "Do not retry it; ask them or try another way.";
    return refuse(`The user denied this call, and it did not run. ${next}`, "user");
  }
  let decision: Decision;
  try {
    decision = await (scope.options.authorizer ?? plainAuthorizer).decide(call, scope.policy());
  } catch (error) {
    return refuse(`Not run, because it could not be checked: ${errorMessage(error)}`, "error");
  }
  const { rule, reason = "", targets = call.targets } = decision;
  if (decision.effect === "deny") return refuse(`Denied (${rule}). ${reason}`.trim(), rule);

  // An approval covers the targets that were shown. If a link now leads elsewhere, the user is asked again.
  const key = APPROVAL + JSON.stringify(targets);
  if (attempt.answer(key)) return { ...decision, rule: "user" };
  if (decision.effect === "allow") return decision;

  const shown = await preview(call, attempt);
  if (shown?.success === false) return void (await attempt.finish(shown));
  const { name } = call.tool;
  const text = shown && new ToolOutputTruncator(MAX_PREVIEW_BYTES).truncate(shown.content, name);
  const risk = riskOf(call.tool);
  await attempt.open({ kind: "approval", name, arguments: call.arguments, risk, targets, rule, preview: text }, key);
  return undefined;
}

async function preview({ tool, arguments: args }: PreparedCall, attempt: CallAttempt): Promise<ToolResult | undefined> {
  try {
    return await tool.preview?.(args, attempt.context(false));
  } catch (error) {
    return toolError(ToolErrorCode.EXECUTION_FAILURE, `${tool.name} failed: ${errorMessage(error)}`);
  }
}
