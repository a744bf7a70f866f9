import type { CallState } from "../journal/state.js";
import { riskOf } from "../tools/tool.js";
import { isWaiting } from "./next-action.js";
import { runCall } from "./run-call.js";
import type { Scope } from "./scope.js";

const MAX_PARALLEL_CALLS = 16;

/** Runs the first of these calls, with the read-only ones next to it, until each has a result or waits for an answer. */
export async function runCalls(scope: Scope, calls: CallState[], signal: AbortSignal): Promise<void> {
  const { log } = scope;
  const wanted = calls.map(({ call }) => call);
  for (const extension of scope.extensions) await extension.beforeCalls?.(wanted, scope.hookContext);
  const barrier = calls.findIndex(({ call }) => {
    const tool = scope.options.registry?.lookup(call.name);
    return tool !== undefined && (tool.sequential || riskOf(tool) !== "read");
  });
  const group = calls.slice(0, Math.min(barrier === -1 ? calls.length : Math.max(barrier, 1), MAX_PARALLEL_CALLS));

  const running = new Map<CallState, Promise<void>>();
  const failures: unknown[] = [];
  const launch = (): void => {
    if (signal.aborted || scope.halted.aborted || failures.length > 0 || log.state.turn?.superseded) return;
    for (const call of group) {
      if (call.result || running.has(call) || isWaiting(log.state, call)) continue;
      const attempt = runCall(scope, call, signal).catch((error: unknown) => void failures.push(error));
      running.set(
        call,
        attempt.finally(() => running.delete(call)),
      );
    }
  };
  // A call that is answered while its neighbours still run need not wait for them.
  const stop = log.onEvent((event) => event.type === "request_closed" && launch());
  launch();
  while (running.size > 0) await Promise.race(running.values());
  stop();
  if (failures.length > 0) throw failures[0];
}
