import { EFFORTS, type Effort } from "../../protocol/settings.js";

/** The level among `levels` that is closest to `wanted`, or the higher of two. */
export function nearestEffort(wanted: Effort, levels: readonly Effort[]): Effort | undefined {
  const distance = (level: Effort): number => Math.abs(EFFORTS.indexOf(level) - EFFORTS.indexOf(wanted));
  return levels.toReversed().toSorted((a, b) => distance(a) - distance(b))[0];
}

/** What to tell a user whose effort is not the one that is sent. */
export function effortWarning(model: string, wanted: Effort | undefined, sent: Effort | undefined): string | undefined {
  if (!wanted || wanted === sent || (wanted === "none" && !sent)) return undefined;
  return sent
    ? `${model} has no effort "${wanted}", so it gets "${sent}".`
    : `${model} takes no effort, so "${wanted}" is not sent.`;
}
