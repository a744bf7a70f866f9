import type { CallState } from "../journal/state.js";
import { describeTool } from "../tools/describe-tool.js";
import type { Tool } from "../tools/tool.js";
import { awaitHook } from "./await-hook.js";
import { isWaiting } from "./next-action.js";
import { runCall } from "./run-call.js";
import type { Scope } from "./scope.js";

const MAX_PARALLEL_CALLS = 16;

/** Runs the first of these calls, with those that may run beside it, until each has a result or waits for an answer. */
export async function runCalls(scope: Scope, calls: CallState[], signal: AbortSignal): Promise<void> {
  const { log } = scope;
  const wanted = calls.map(({ call }) => call);
  const stopped = AbortSignal.any([signal, scope.halted]);
  for (const extension of scope.extensions) {
    if (!(await awaitHook(extension.beforeCalls?.(wanted, scope.hookContext), stopped))) return;
  }
  const group = leadingGroup(scope, calls);

  const running = new Map<CallState, Promise<void>>();
  const failures: unknown[] = [];
  const runOne = async (call: CallState): Promise<void> => {
    try {
      await runCall(scope, call, signal);
    } catch (error) {
      failures.push(error);
    }
    running.delete(call);
  };
  const launch = (): void => {
    if (signal.aborted || scope.halted.aborted || failures.length > 0 || log.state.turn?.superseded) return;
    for (const call of group) {
      if (call.result || running.has(call) || isWaiting(log.state, call)) continue;
      running.set(call, runOne(call));
    }
  };
  // A call that is answered while its neighbours still run need not wait for them.
  const stop = log.onEvent((event) => {
    if (event.type === "request_closed") launch();
  });
  launch();
  while (running.size > 0) await Promise.race(running.values());
  stop();
  if (failures.length > 0) throw failures[0];
}

/** The first call, and the calls right after it that share its lane. */
function leadingGroup({ options }: Scope, calls: CallState[]): CallState[] {
  const lanes = calls.slice(0, MAX_PARALLEL_CALLS).map(({ call }) => laneOf(options.registry?.lookup(call.name)));
  if (lanes[0] === "alone") return calls.slice(0, 1);
  const end = lanes.findIndex((lane) => lane !== lanes[0]);
  return calls.slice(0, end === -1 ? lanes.length : end);
}

function laneOf(tool: Tool | undefined): "alone" | "shared" | Tool {
  if (!tool) return "shared";
  if (!describeTool(tool).parallel) return "alone";
  return tool.delegates ? tool : "shared";
}
