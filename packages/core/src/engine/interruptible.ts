import type { Scope } from "./scope.js";
import { sharedController } from "./shared-controller.js";

/** Gives `work` a signal that fires with `also`, or once a stop or the end of a requested compaction is stored. */
export async function interruptible(
  { log }: Scope,
  work: (signal: AbortSignal) => Promise<void>,
  also?: AbortSignal,
): Promise<void> {
  const controller = sharedController();
  const abort = (): void => controller.abort();
  const { compacting } = log.state;
  const unwatch = log.onChange(() => {
    const compactionEnded = log.state.compacting !== compacting;
    if (log.state.turn?.stop || compactionEnded) abort();
  });
  also?.addEventListener("abort", abort);
  try {
    await work(controller.signal);
  } finally {
    unwatch();
    also?.removeEventListener("abort", abort);
  }
}
