import type { CallState, TurnState } from "./state.js";

export const WARN_AT_REPEATS = 3;
export const STOP_AT_REPEATS = 5;

const MAX_PERIOD = 4;
/** A step that succeeds after this long is taken to be waiting for something, as `sleep 30; check` is. */
const WAITING_MS = 10_000;

/** Keeps a finished step for as long as it could be part of a loop. */
export function recordStep(turn: TurnState, finishedAt: number): void {
  const waited = finishedAt - turn.respondedAt >= WAITING_MS && turn.calls.every(({ result }) => result?.success);
  turn.recent = waited ? [] : [...turn.recent.slice(1 - MAX_PERIOD * STOP_AT_REPEATS), turn.calls];
}

/** How often the latest steps have gone round with the same calls and results. A round under way adds a fraction. */
export function countRepeats({ recent }: TurnState): number {
  let most = 1;
  for (let period = 1; period <= MAX_PERIOD; period++) {
    let run = 0;
    while (sameStep(recent.at(-1 - run), recent.at(-1 - run - period))) run++;
    most = Math.max(most, 1 + run / period);
  }
  return most;
}

function sameStep(step: CallState[] | undefined, other: CallState[] | undefined): boolean {
  if (!step || step.length !== other?.length) return false;
  return step.every(({ call, result }, index) => {
    const twin = other[index];
    if (call.name !== twin?.call.name || result?.content !== twin.result?.content) return false;
    return sortedJson(call.arguments) === sortedJson(twin.call.arguments);
  });
}

function sortedJson(args: Record<string, unknown>): string {
  return JSON.stringify(Object.entries(args).sort(([a], [b]) => (a < b ? -1 : 1)));
}
