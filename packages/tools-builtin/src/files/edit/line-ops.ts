import { diffArrays } from "diff";
import type { Ending, Line } from "../text/text-file.js";
import { reindenter } from "./reindent.js";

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

/**
 * Carries out `ops` on the lines that they matched, perhaps loosely. Kept lines are the file's own. Added lines take
 * the file's indentation, and the ending and the untouched characters of the line that they replace.
 */
export function applyOps(actual: Line[], ops: LineOp[]): Line[] {
  const sent = ops.filter(({ kind }) => kind !== "+").map(({ text }) => text);
  const reindent = reindenter(sent, actual);
  const result: Line[] = [];
  let [at, replaced] = [0, 0];
  for (const { kind, text, ending } of ops) {
    if (kind === "+") {
      const index = replaced < at ? replaced++ : -1;
      const [old, oldSent] = [actual[index], sent[index]];
      const indented = reindent(text, index === -1 ? at - 1 : index);
      const loose = old && oldSent !== undefined && old.text !== oldSent;
      result.push({
        text: loose ? keepSpelling(old.text, oldSent, indented) : indented,
        ending: ending ?? old?.ending,
      });
      continue;
    }
    const line = actual[at++];
    if (kind === " " && line) result.push(line);
    if (kind === " ") replaced = at;
  }
  return result;
}

/** Where the model left the two ends of a line alone, they keep the file's own quotes and dashes. */
function keepSpelling(actual: string, sent: string, wanted: string): string {
  const [own, before, after] = [actual.trim(), sent.trim(), wanted.trim()];
  if (own === before || own.length !== before.length || before === after) return wanted;
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (tail < shorter - head && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const mended = own.slice(0, head) + after.slice(head, after.length - tail) + own.slice(own.length - tail);
  return wanted.replace(after, () => mended);
}
