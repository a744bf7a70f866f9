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

export interface FormattedPage {
  text: string;
  /** The runs of lines that it shows uncut. */
  runs: { from: number; to: number | "end" }[];
}

export function formatPage(
  { lines, more, total }: Page,
  range: LineRange,
  path: string,
  maxBytes = Number.POSITIVE_INFINITY,
): FormattedPage {
  if (total === 0) return { text: `${path} is empty.`, runs: [{ from: 1, to: "end" }] };
  if (lines.length === 0) throw new AgentError("past_end", `${path} has ${total} lines. Use a smaller start_line.`);
  const limit = lineLimit(range);
  let [text, shown, cut, bytes] = ["", 0, false, NOTES_BYTES];
  const runs: FormattedPage["runs"] = [];
  let run: FormattedPage["runs"][number] | undefined;
  for (const raw of lines) {
    if (text.length >= PAGE_CHARACTERS) break;
    let line = raw.endsWith("\r") ? raw.slice(0, -1) : raw;
    const tooLong = line.length > limit;
    if (tooLong) line = cutLine(line, limit);
    bytes += Buffer.byteLength(line) + LINE_NUMBER_BYTES;
    if (bytes > maxBytes && shown > 0) break;
    const number = range.start + shown;
    text += `${shown++ > 0 ? "\n" : ""}${number}\t${line}`;
    cut ||= tooLong;
    if (tooLong || bytes > maxBytes) run = undefined;
    else if (run) run.to = number;
    else {
      run = { from: number, to: number };
      runs.push(run);
    }
  }
  if (cut) {
    const next = range.count === 1 ? "Use a command for the rest" : "max_lines=1 shows more of one";
    text += `\n[Long lines were cut at ${limit} characters. ${next}.]`;
  }
  if (!more && shown === lines.length) {
    if (run) run.to = "end";
    return { text, runs };
  }
  const of = total === undefined ? "" : ` of ${total}`;
  text += `\n[Lines ${range.start}-${range.start + shown - 1}${of}. Go on with start_line=${range.start + shown}.]`;
  return { text, runs };
}
