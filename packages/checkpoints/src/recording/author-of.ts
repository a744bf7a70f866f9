import type { State } from "../snapshots/file-state.js";
import type { Activity } from "./activity-log.js";

/** File times come from a clock that ticks every few milliseconds, and so lag. */
const TICK_MS = 20;
/** For the file systems that keep whole seconds. */
const COARSE_TICK_MS = 2000;

/** What is known of the time since the last snapshot. */
export interface Period {
  since: number;
  /** The turn's own commands. */
  own: readonly Activity[];
  /** Whether one of them filled the whole period. */
  filled: boolean;
  others: readonly Activity[];
}

/**
 * Who changed a path in a period. `elsewhere`: zqagent did, for someone else. `unsure`: the user did, or it cannot be
 * told who.
 */
export function authorOf(path: string, after: State, period: Period): "turn" | "elsewhere" | "unsure" {
  const { since, own, filled, others } = period;
  // A file keeps its time when its folder is moved, so one from before the period says nothing.
  const time = after && after.kind !== "folder" && after.ctime > since - tickOf(after.ctime) ? after.ctime : undefined;
  const during = ({ from, to = Number.POSITIVE_INFINITY }: Activity): boolean =>
    time === undefined || (time > from - tickOf(time) && time < to + 1);

  const writes = others.filter(({ paths }) => paths?.includes(path));
  if (writes.length > 0) return writes.some(during) ? "elsewhere" : "unsure";
  if (others.some((other) => !other.paths && during(other))) return "unsure";
  return filled || own.some(during) ? "turn" : "unsure";
}

export function tickOf(time: number): number {
  return time % 1000 === 0 ? COARSE_TICK_MS : TICK_MS;
}
