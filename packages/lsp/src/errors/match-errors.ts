import { diffArrays } from "diff";
import type { CheckedFile, FileError } from "./file-error.js";

/** Past this many changed lines, the whole file counts as rewritten. */
const MAX_CHANGED_LINES = 1000;

/** An error, with what is known of its line. */
interface Placed {
  error: FileError;
  /** The same in both texts for a line that stayed, and for all the lines of one rewritten stretch. */
  place: number | undefined;
  lineText: string;
  wording: string;
}

/** The ways to recognise an error after an edit, the surest first. An error with no key is left to the others. */
const LIKENESSES: ((placed: Placed) => unknown[] | undefined)[] = [
  ({ place, lineText, wording, error }) => [place, lineText, wording, error.column],
  // Its line was moved or indented.
  ({ lineText, wording }) => [lineText, wording],
  // Its line was rewritten.
  ({ place, wording }) => [place, wording],
  // Its message spells out a type that has changed.
  ({ place, lineText, error }) => (error.code === undefined ? undefined : [place, lineText, error.column, error.code]),
];

/** Gives, for each old error that is still there, the error that it has become. The others in `after` are new. */
export function matchErrors(before: CheckedFile, after: CheckedFile): Map<FileError, FileError> {
  const matches = new Map<FileError, FileError>();
  if (before.errors.length === 0 || after.errors.length === 0) return matches;
  const [oldLines, newLines] = [linesOf(before), linesOf(after)];
  const places = placesOf(oldLines, newLines);
  const unmatchedOld = place(before, oldLines, places.before);
  const unmatchedNew = place(after, newLines, places.after);
  for (const keyOf of LIKENESSES) {
    const waiting = new Map<string, Placed[]>();
    for (const old of unmatchedOld) {
      const key = JSON.stringify(keyOf(old));
      const alike = waiting.get(key) ?? [];
      alike.push(old);
      if (key) waiting.set(key, alike);
    }
    for (const now of unmatchedNew) {
      const old = waiting.get(JSON.stringify(keyOf(now)))?.shift();
      if (!old) continue;
      matches.set(old.error, now.error);
      unmatchedOld.delete(old);
      unmatchedNew.delete(now);
    }
  }
  return matches;
}

function linesOf({ text }: CheckedFile): string[] {
  return text.split(/\r\n|\r|\n/).map((line) => line.trim());
}

function placesOf(oldLines: string[], newLines: string[]): { before: number[]; after: number[] } {
  const before: number[] = [];
  const after: number[] = [];
  let stretch = 0;
  for (const { added, removed, count } of diffArrays(oldLines, newLines, { maxEditLength: MAX_CHANGED_LINES }) ?? []) {
    for (let line = 0; line < count; line++) {
      const stayed = !added && !removed;
      const place = stayed ? stretch + 1 : stretch;
      if (!added) before.push(place);
      if (!removed) after.push(place);
      if (stayed) stretch += 2;
    }
  }
  return { before, after };
}

function place({ errors }: CheckedFile, lines: string[], places: number[]): Set<Placed> {
  return new Set(
    errors.map((error) => ({
      error,
      place: places[error.line - 1],
      lineText: lines[error.line - 1]?.slice(0, 200) ?? "",
      // A message may name another line, which moves too.
      wording: `${error.code} ${error.message.replace(/\bline \d+|:\d+:\d+/gi, "")}`,
    })),
  );
}
