import { errorMessage } from "../agent-error.js";
import type { CallDecision } from "../journal/entry.js";
import type { CallState } from "../journal/state.js";
import { type ToolCall, ToolErrorCode, type ToolResult } from "../protocol/calls.js";
import type { PreparedCall } from "../tools/call-pipeline.js";
import { toolError } from "../tools/result.js";
import { riskOf, type Tool } from "../tools/tool.js";
import { abortable } from "./abortable.js";
import type { Scope } from "./scope.js";
import { stepContext } from "./step-context.js";

const HOLDS_KEY =
  "Not run: its arguments hold one of this session's keys, which is neither stored nor passed on to a program. " +
  "Leave the key out, or let the user put it in.";

/** Validates a call, with the arguments that its hooks gave it, if they did. A result means that it cannot run. */
export async function prepareCall(scope: Scope, state: CallState): Promise<PreparedCall | ToolResult> {
  const { hooked } = state;
  const stored = hooked?.arguments
    ? { ...state.call, arguments: hooked.arguments, redacted: hooked.redacted }
    : state.call;
  const call = asSent(scope, stored);
  if (!call) return toolError(ToolErrorCode.VALIDATION_ERROR, HOLDS_KEY);
  return validate(scope, call, callableTools(scope, state));
}

/** Runs the `beforeCall` hooks and stores what they decide. An interrupt or a halt leaves the call undecided. */
export async function runCallHooks(
  scope: Scope,
  callId: string,
  prepared: PreparedCall,
  interrupted: AbortSignal,
): Promise<void> {
  const signal = AbortSignal.any([interrupted, scope.halted]);
  const decision = await abortable(decideCall(scope, callId, prepared, signal), signal);
  if (!decision || signal.aborted) return;
  const redacted = decision.arguments && scope.rememberIfRedacted(callId, decision.arguments);
  await scope.log.commit([{ type: "call_hooked", callId, ...decision, ...(redacted && { redacted }) }]);
}

/** Each hook sees the arguments that the one before it left. */
async function decideCall(
  scope: Scope,
  callId: string,
  prepared: PreparedCall,
  signal: AbortSignal,
): Promise<CallDecision> {
  const combined: CallDecision = {};
  let call = prepared;
  try {
    for (const extension of scope.extensionsWith("beforeCall")) {
      // The call is judged by its targets, so a hook must not change either behind the other's back.
      const shown = { ...call, callId, ...copyOf(call) };
      const decision = await extension.beforeCall?.(shown, stepContext(scope, signal));
      if (decision?.refuse !== undefined) return { refuse: decision.refuse };
      combined.ask ??= decision?.ask;
      const editedInPlace = JSON.stringify(shown.arguments) !== JSON.stringify(call.arguments);
      const args = decision?.arguments ?? (editedInPlace ? shown.arguments : undefined);
      // An allowance covers the arguments that its hook saw or gave.
      if (args || decision?.allow) combined.allow = decision?.allow || undefined;
      if (!args) continue;
      const changed = await validate(scope, { name: call.tool.name, arguments: args }, [call.tool]);
      if (!("tool" in changed)) return { refuse: `The hook's own arguments are wrong. ${changed.content}` };
      call = changed;
      combined.arguments = args;
    }
  } catch (error) {
    return { refuse: `The hook failed: ${errorMessage(error)}` };
  }
  return combined;
}

function copyOf({ arguments: args, targets }: PreparedCall): Omit<PreparedCall, "tool"> {
  return JSON.parse(JSON.stringify({ arguments: args, targets }));
}

function validate(scope: Scope, call: Omit<ToolCall, "id">, tools: Tool[]): Promise<PreparedCall | ToolResult> {
  const { workspace } = scope.root.log.state.settings;
  return scope.pipeline.prepare(call, tools, {
    sessionId: scope.log.sessionId,
    workspace,
    host: scope.options.host ?? {},
  });
}

/** A call runs as it was sent, or not at all. One that holds a key may only work on this machine's files. */
function asSent(scope: Scope, call: ToolCall): ToolCall | undefined {
  if (!call.redacted) return call;
  const tool = scope.options.registry?.lookup(call.name);
  const staysHere = tool !== undefined && ["read", "write_local"].includes(riskOf(tool));
  const sent = scope.unredactedArguments(call.id);
  return staysHere && sent ? { ...call, arguments: sent } : undefined;
}

/** A call that was put to the user still runs if its tool is disabled in the meantime. */
function callableTools(scope: Scope, { call, started, requests }: CallState): Tool[] {
  const tool = started || requests.size > 0 ? scope.options.registry?.lookup(call.name) : undefined;
  return tool ? [tool] : scope.tools();
}
