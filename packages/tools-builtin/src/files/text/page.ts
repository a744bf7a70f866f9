import { AgentError } from "@zq/core";
import { cutLine } from "./cut-line.js";

/** The most characters in one page. */
export const PAGE_CHARACTERS = 60_000;
const NOTES_BYTES = 200;
const LINE_NUMBER_BYTES = 10;

export interface LineRange {
  /** Counts from 1. */
  start: number;
  count: number;
}

/** The lines from `range.start` on: at least as many as will be shown. */
export interface Page {
  lines: string[];
  /** Whether the file goes on after them. */
  more: boolean;
  /** The lines of the whole file, if that is known. */
  total?: number;
}

/** One line that is asked for alone may fill the page. */
export function lineLimit({ count }: LineRange): number {
  return count === 1 ? PAGE_CHARACTERS : 2000;
}

export function pageOfText(text: string, { start, count }: LineRange): Page {
  const all = text.split("\n");
  if (all.at(-1) === "") all.pop();
  return { lines: all.slice(start - 1, start - 1 + count), more: all.length >= start + count, total: all.length };
}

export function formatPage(
  { lines, more, total }: Page,
  range: LineRange,
  path: string,
  maxBytes = Number.POSITIVE_INFINITY,
): string {
  if (total === 0) return `${path} is empty.`;
  if (lines.length === 0) throw new AgentError("past_end", `${path} has ${total} lines. Use a smaller start_line.`);
  const limit = lineLimit(range);
  let [text, shown, cut, bytes] = ["", 0, false, NOTES_BYTES];
  for (const raw of lines) {
    if (text.length >= PAGE_CHARACTERS) break;
    let line = raw.endsWith("\r") ? raw.slice(0, -1) : raw;
    if (line.length > limit) [line, cut] = [cutLine(line, limit), true];
    bytes += Buffer.byteLength(line) + LINE_NUMBER_BYTES;
    if (bytes > maxBytes && shown > 0) break;
    text += `${shown > 0 ? "\n" : ""}${range.start + shown++}\t${line}`;
  }
  if (cut) {
    const next = range.count === 1 ? "Use a command for the rest" : "max_lines=1 shows more of one";
    text += `\n[Long lines were cut at ${limit} characters. ${next}.]`;
  }
  if (!more && shown === lines.length) return text;
  const of = total === undefined ? "" : ` of ${total}`;
  return `${text}\n[Lines ${range.start}-${range.start + shown - 1}${of}. Go on with start_line=${range.start + shown}.]`;
}
