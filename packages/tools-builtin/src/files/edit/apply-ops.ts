import { AgentError } from "@zq/core";
import { piecesOf } from "../text/plain-spelling.js";
import type { Line, TextFile } from "../text/text-file.js";
import { diffOps, type LineOp } from "./line-ops.js";
import { listMatches } from "./loose-match.js";
import { indentOf, type Pair, reindenter } from "./reindent.js";

/** The lines that an edit matched, perhaps loosely. */
export interface Match {
  file: TextFile;
  /** The index of the first of them. */
  start: number;
  lines: Line[];
  /** `bare`: the model's text starts with no indentation. `partial`: it starts inside that line. */
  first?: "bare" | "partial";
  /** The last line lies beyond the model's text. */
  lastIsBeyond?: boolean;
}

/**
 * Carries out `ops` on the lines that they matched. Kept lines are the file's own. Added lines take the file's
 * indentation, and the ending and the untouched characters of the line that they replace.
 */
export function applyOps(match: Match, ops: LineOp[]): Line[] {
  const sent = textsOf(ops, "+");
  const reindent = reindenterFor(match, sent, textsOf(ops, "-"));
  const replaced = replacedLines(ops);
  const result: Line[] = [];
  let at = 0;
  for (const op of ops) {
    if (op.kind !== "+") {
      const line = match.lines[at++];
      if (op.kind === " " && line) result.push(line);
      continue;
    }
    const { index = -1, oneForOne = false } = replaced.get(op) ?? {};
    const [old, oldSent = ""] = [match.lines[index], sent[index]];
    const indent = indentOf(op.text);
    let wanted: string | undefined;
    if (!op.text.trim() || (result.length === 0 && match.first === "partial")) wanted = indent;
    else if (result.length === 0 && match.first === "bare" && !indent) wanted = indentOf(match.lines[0]?.text ?? "");
    else wanted = reindent(indent);
    if (old && oneForOne && oldSent.trim() && indent === indentOf(oldSent)) wanted ??= indentOf(old.text);
    if (wanted === undefined) throw unclearIndentation(match);

    const text = wanted + op.text.slice(indent.length);
    result.push({ text: old ? keepSpelling(old.text, oldSent, text) : text, ending: op.ending ?? old?.ending });
  }
  return result;
}

function textsOf(ops: LineOp[], without: LineOp["kind"]): string[] {
  return ops.filter(({ kind }) => kind !== without).map(({ text }) => text);
}

/** For each added line, the removed line in the same place of its run, if there is one. */
function replacedLines(ops: LineOp[]): Map<LineOp, { index: number; oneForOne: boolean }> {
  const replaced = new Map<LineOp, { index: number; oneForOne: boolean }>();
  let removed: number[] = [];
  let added: LineOp[] = [];
  let at = 0;
  for (const op of [...ops, undefined]) {
    if (op?.kind === "+") added.push(op);
    else if (op?.kind === "-") removed.push(at++);
    else {
      for (const [place, line] of added.entries()) {
        const index = removed[place];
        if (index !== undefined) replaced.set(line, { index, oneForOne: removed.length === added.length });
      }
      removed = [];
      added = [];
      at++;
    }
  }
  return replaced;
}

function reindenterFor(match: Match, sent: string[], wanted: string[]): (indent: string) => string | undefined {
  const all = sent.map((text, index): Pair => [indentOf(text), indentOf(match.lines[index]?.text ?? "")]);
  const isEvidence = (index: number): boolean => {
    if (index === 0 && match.first) return false;
    return !(index === sent.length - 1 && match.lastIsBeyond) && Boolean(sent[index]?.trim());
  };
  const pairs = all.filter((_, index) => isEvidence(index));
  const bareFirst = match.first === "bare" ? all[0] : undefined;
  return reindenter({ pairs, bareFirst, blocks: [sent, wanted], file: match.file.lines });
}

function unclearIndentation({ file, start, lines }: Match): AgentError {
  const indexes = lines.map((_, index) => start + index);
  return new AgentError(
    "unclear_indentation",
    `The text matches ${file.path} only with other indentation, so it is not certain how deep the new lines go. ` +
      `Nothing was changed. Send it again, indented as the file is:\n${listMatches(file.lines, indexes)}`,
  );
}

/** What the model left alone in a line keeps the file's own quotes, dashes, accents and spaces. */
function keepSpelling(actual: string, sent: string, wanted: string): string {
  if (actual.trim() === sent.trim() || sent.trim() === wanted.trim()) return wanted;
  const own = piecesOf(actual.trim());
  // The mark tells a gap from a space.
  const [before = [], after = []] = [sent, wanted].map((text) =>
    piecesOf(text.trim()).map(({ raw, plain }) => (plain ? "c" : "g") + raw),
  );
  const ops = diffOps(before, after);
  const kept = ops.filter(({ kind }) => kind === " ").length;
  // In a line that was written anew, characters are the same only by chance.
  if (own.length !== before.length || kept < Math.min(before.length, after.length) / 3) return wanted;
  let mended = "";
  let at = 0;
  for (const { kind, text } of ops) {
    if (kind === "+") mended += text.slice(1);
    else if (kind === " ") mended += own[at]?.raw;
    if (kind !== "+") at++;
  }
  return wanted.replace(wanted.trim(), () => mended);
}
