import { COMPARISONS, JoinedLines, listMatches, loosest, nearestLines } from "../files/edit/loose-match.js";
import { firstOccurrence, occurrences } from "../files/edit/occurrences.js";
import type { TextFile } from "../files/text/text-file.js";
import { badPatch, type Hunk } from "./file-patch.js";

const MAX_CANDIDATES = 2000;
const MAX_ANCHORS = 8;
const TIMEOUT_MS = 5000;

export interface Placed {
  hunk: Hunk;
  start: number;
  length: number;
}

interface Sought {
  hunk: Hunk;
  length: number;
  /** Every line on which it could start. */
  starts: number[];
}

/** Finds where each hunk belongs, in the order of the file. It refuses rather than guess between two places. */
export function placeHunks(file: TextFile, hunks: Hunk[]): Placed[] {
  const find = finder(file);
  const deadline = Date.now() + TIMEOUT_MS;
  const sought = hunks.map((hunk, index): Sought => {
    if (Date.now() > deadline) throw badPatch(`Placing the hunks in ${file.path} takes too long. Send fewer at once.`);
    const old = hunk.ops.filter(({ kind }) => kind !== "+").map(({ text }) => text);
    const starts = find(hunk, old);
    if (starts.length > 0) return { hunk, length: old.length, starts };
    const why = old.length > 0 ? nearestLines(file.lines, old) : "Give it some lines of context.";
    throw badPatch(`Hunk ${index + 1} does not match ${file.path}. ${why}`);
  });

  const starts = asNumbered(sought) ?? choose(file, sought);
  const placed = sought.map(({ hunk, length }, index) => ({ hunk, length, start: starts[index] ?? 0 }));
  placed.sort((a, b) => a.start - b.start);
  return placed.map((next, index) => trimOverlap(file, placed[index - 1], next));
}

/** The hunks' own line numbers, if every one of them fits. */
function asNumbered(sought: Sought[]): number[] | undefined {
  const stated = sought.map(({ hunk }) => hunk.line ?? -1);
  return sought.every(({ starts }, index) => starts.includes(stated[index] ?? -1)) ? stated : undefined;
}

/** Hunks come in the order of the file, so a place is certain when the earliest and the latest that fit agree. */
function choose(file: TextFile, sought: Sought[]): number[] {
  let [low, high] = [0, Number.POSITIVE_INFINITY];
  const earliest = sought.map(({ starts, length }) => {
    const start = starts.find((line) => line >= low);
    low = (start ?? Number.NaN) + Math.max(1, length);
    return start;
  });
  const latest = sought.toReversed().map(({ starts, length }) => {
    high = starts.findLast((line) => line + Math.max(1, length) <= high) ?? Number.NaN;
    return high;
  });
  latest.reverse();
  return sought.map(({ hunk, starts, length }, index) => {
    const first = earliest[index];
    if (length === 0 && hunk.line !== undefined && file.lines.length > 0) {
      throw badPatch(
        `Hunk ${index + 1} of ${file.path} has no context, and the line numbers are off. Give it context.`,
      );
    }
    if (starts.length === 1) return starts[0] ?? 0;
    // A hunk that names what it is in means the first match after that.
    if (first !== undefined && (first === latest[index] || hunk.anchors.length > 0)) return first;
    const list = listMatches(file.lines, starts);
    throw badPatch(
      `Hunk ${index + 1} matches ${file.path} in several places:\n${list}\nGive it more lines of context.`,
    );
  });
}

/** Two hunks may share lines of context, but not a line that the later one changes. */
function trimOverlap(file: TextFile, previous: Placed | undefined, next: Placed): Placed {
  const shared = previous ? previous.start + previous.length - next.start : 0;
  if (shared <= 0) return next;
  const { ops } = next.hunk;
  if (shared > next.length || ops.slice(0, shared).some(({ kind }) => kind !== " ")) {
    throw badPatch(`Two hunks overlap at line ${next.start + 1} of ${file.path}. Join them into one.`);
  }
  return { hunk: { ...next.hunk, ops: ops.slice(shared) }, start: next.start + shared, length: next.length - shared };
}

function finder({ lines, path }: TextFile): (hunk: Hunk, old: string[]) => number[] {
  const views: JoinedLines[] = [];
  // An empty line at each end lets whole lines be found as "\n…\n". Line n of the file is line n + 1 of a view.
  const view = (level: number): JoinedLines => {
    views[level] ??= new JoinedLines(["", ...lines.map(({ text }) => COMPARISONS[level]?.(text) ?? ""), ""]);
    return views[level];
  };
  const anchorLine = (anchor: string, from: number): number => {
    const loose = view(COMPARISONS.length - 1);
    const offset = loose.startOf(from + 1) - 1;
    const found = [`\n${loosest(anchor)}\n`, `\n${loosest(anchor)}`, loosest(anchor)]
      .map((text) => firstOccurrence(loose.text, text, offset))
      .find((at) => at !== undefined);
    return found === undefined ? -1 : loose.lineAt(found + 1) - 1;
  };

  return (hunk, old) => {
    let from = 0;
    for (const anchor of hunk.anchors.slice(-MAX_ANCHORS)) {
      from = anchorLine(anchor, from);
      if (from === -1) break;
    }
    if (from === -1) {
      // The context may still place the hunk, if it fits only once.
      if (old.length === 0)
        throw badPatch(`"@@ ${hunk.anchors.join(" ").slice(0, 200)}" is not in ${path}. Name a line of it.`);
      [hunk.anchors, from] = [[], 0];
    }
    if (old.length === 0) {
      if (hunk.line !== undefined && lines.length > 0) return hunk.line <= lines.length ? [hunk.line] : [];
      return [hunk.anchors.length > 0 && !hunk.atEnd ? from + 1 : lines.length];
    }
    for (const [level, compare] of COMPARISONS.entries()) {
      const joined = view(level);
      const text = `\n${old.map(compare).join("\n")}\n`;
      const fits = (line: number): boolean => line >= 0 && joined.text.startsWith(text, joined.startOf(line + 1) - 1);
      if (hunk.atEnd && fits(lines.length - old.length)) return [lines.length - old.length];
      const starts: number[] = [];
      let last = -1;
      for (last of occurrences(joined.text, text, joined.startOf(from + 1) - 1)) {
        if (starts.length < MAX_CANDIDATES) starts.push(joined.lineAt(last));
      }
      if (starts.length === MAX_CANDIDATES) starts.push(joined.lineAt(last));
      if (hunk.line !== undefined && !starts.includes(hunk.line) && fits(hunk.line)) starts.splice(-1, 0, hunk.line);
      if (starts.length > 0) return starts;
    }
    return [];
  };
}
