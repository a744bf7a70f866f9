import { diffArrays } from "diff";
import type { Ending } from "../text/text-file.js";

/** One line of an edit, as the model wrote it: kept, removed or added. */
export interface LineOp {
  kind: " " | "-" | "+";
  text: string;
  /** For an added line whose ending was spelled out. */
  ending?: Ending;
}

/** Past this, a rewrite counts as replacing every line between its first and its last change. */
const DIFF_LIMITS = { maxEditLength: 3000, timeout: 1000 };

/** The steps from one list of lines to another. */
export function diffOps(before: string[], after: string[]): LineOp[] {
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [removed, added] = [before.slice(head, before.length - tail), after.slice(head, after.length - tail)];
  const ops = (kind: LineOp["kind"], texts: string[]): LineOp[] => texts.map((text) => ({ kind, text }));
  const middle = diffArrays(removed, added, DIFF_LIMITS)?.flatMap((part) =>
    ops(part.added ? "+" : part.removed ? "-" : " ", part.value),
  );
  return [
    ...ops(" ", before.slice(0, head)),
    ...(middle ?? [...ops("-", removed), ...ops("+", added)]),
    ...ops(" ", before.slice(before.length - tail)),
  ];
}
