import type { EntryBody } from "../journal/entry.js";
import { countRepeats, STOP_AT_REPEATS, WARN_AT_REPEATS } from "../journal/repeats.js";
import { NO_USAGE } from "../protocol/usage.js";
import { measureContext } from "./compaction/measure-context.js";
import type { Scope } from "./scope.js";

const MAX_ITERATIONS = 200;

/** Why the turn may not make another request, if it may not. */
export function reachedLimit({ log, options, root }: Scope): string | undefined {
  const { turn } = log.state;
  const { maxIterations = MAX_ITERATIONS } = options;
  const { maxTokens = Number.POSITIVE_INFINITY } = root.options;
  const { input = 0, output = 0 } = root.log.state.turn?.usage ?? {};
  if ((turn?.iterations ?? 0) >= maxIterations) {
    return `Stopped at the limit of ${maxIterations} model requests in a turn. Send a message to go on.`;
  }
  if (turn && countRepeats(turn) >= STOP_AT_REPEATS) {
    return `Stopped: the model repeated the same calls ${STOP_AT_REPEATS} times, with the same results. Tell it what to try instead.`;
  }
  if (input + output < maxTokens) return undefined;
  return `Stopped after ${input + output} tokens, with a budget of ${maxTokens} for the turn. Send a message to go on.`;
}

/** After a response that was interrupted or has no token counts: a budget is charged an estimate, or it would never run out. */
export async function chargeEstimate(scope: Scope): Promise<void> {
  const { options, log } = scope.root;
  if (options.maxTokens === undefined) return;
  await log.commit([{ type: "usage_added", usage: { ...NO_USAGE, input: measureContext(scope).tokens } }]);
}

/** Tells the model, once, that it is going round in a loop. */
export function loopWarning({ log }: Scope): EntryBody[] {
  const { turn, conversation } = log.state;
  if (!turn || conversation.messages.at(-1)?.role !== "tool" || countRepeats(turn) !== WARN_AT_REPEATS) return [];
  const text =
    `You have repeated the same calls ${WARN_AT_REPEATS} times and got the same results. Try something different, or ` +
    "tell the user what you found or what blocks you. If you keep repeating them, the turn will be stopped.";
  return [{ type: "reminder", text }];
}
