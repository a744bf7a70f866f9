import { hash } from "node:crypto";
import type { Stats } from "node:fs";
import type { ToolContext } from "@zq/core";
import type { FormattedPage } from "./text/page.js";

/** Up to this size a file is read whole, and known by its content. */
export const SMALL_FILE_BYTES = 1_048_576;

/** Tells two versions of a file apart. A small one that was only touched, or changed and changed back, is the same. */
export function stampOf(stats: Stats, bytes?: Uint8Array): string {
  if (!bytes || bytes.length > SMALL_FILE_BYTES) return `${stats.size}@${stats.mtimeMs}`;
  return hash("sha1", bytes, "base64url").slice(0, 16);
}

/** The version of a file that the model last saw. */
export function lastSeen(real: string, context?: ToolContext): unknown {
  return context?.data.get(`file:${real}`) ?? undefined;
}

export function markSeen(real: string, stamp: string | null, context?: ToolContext): void {
  if (lastSeen(real, context) !== (stamp ?? undefined)) context?.data.set(`file:${real}`, stamp);
}

/** From its first line, the last line of a run that the model was shown. */
interface Shown {
  stamp: string;
  to: number | "end";
  step: number;
}

/** Notes some lines of a version of a file. Each run has a key of its own, since pages are read side by side. */
export function markShown(real: string, from: number, shown: Shown, context?: ToolContext): void {
  const known = shownFrom(real, from, shown.stamp, context);
  if (known && (known.to === "end" || (shown.to !== "end" && known.to >= shown.to))) return;
  context?.data.set(`lines:${from}:${real}`, shown);
}

/** Notes the lines that the result of this call shows. */
export function markRuns(real: string, stamp: string, runs: FormattedPage["runs"], context?: ToolContext): void {
  for (const { from, to } of runs) markShown(real, from, { stamp, to, step: context?.step ?? 0 }, context);
}

/** The first line of this version that had not reached the model when it made this call. Undefined if all had. */
export function firstUnseenLine(real: string, stamp: string, context: ToolContext): number | undefined {
  let next = 1;
  for (let from = 1; from <= next; from++) {
    const shown = shownFrom(real, from, stamp, context);
    if (!shown || shown.step === context.step) continue;
    if (shown.to === "end") return undefined;
    next = Math.max(next, shown.to + 1);
  }
  return next;
}

function shownFrom(real: string, from: number, stamp: string, context?: ToolContext): Shown | undefined {
  const shown = context?.data.get(`lines:${from}:${real}`) as Shown | undefined;
  return shown?.stamp === stamp ? shown : undefined;
}
