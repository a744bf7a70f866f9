import { cutLine } from "../text/cut-line.js";
import { plainSpelling } from "../text/plain-spelling.js";
import type { Line } from "../text/text-file.js";

const MAX_SHOWN_LINES = 20;
const MAX_SHOWN_COLUMNS = 300;
const MAX_WHOLE_FILE_LINES = 40;
const COPY = "Copy the text from there, without the line numbers.";
const MAX_LISTED_MATCHES = 10;

export const loosest = (line: string): string => plainSpelling(line.trim());

/** Ways to compare lines, strictest first. The first that matches anywhere decides. */
export const COMPARISONS: ((line: string) => string)[] = [(line) => line, (line) => line.trimEnd(), loosest];

/** Lines as one string to search, with the way back from an offset to its line. */
export class JoinedLines {
  readonly text: string;
  readonly #starts: number[] = [0];

  constructor(lines: string[]) {
    this.text = lines.join("\n");
    for (const line of lines) this.#starts.push((this.#starts.at(-1) ?? 0) + line.length + 1);
  }

  startOf(line: number): number {
    return this.#starts[line] ?? this.text.length + 1;
  }

  lineAt(offset: number): number {
    let [low, high] = [0, this.#starts.length - 2];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if (this.startOf(middle) <= offset) low = middle;
      else high = middle - 1;
    }
    return low;
  }
}

function numbered(lines: Line[], index: number): string {
  return `${index + 1}\t${cutLine(lines[index]?.text ?? "", MAX_SHOWN_COLUMNS)}`;
}

export function listMatches(lines: Line[], starts: number[]): string {
  const shown = starts.slice(0, MAX_LISTED_MATCHES).map((index) => numbered(lines, index));
  return shown.join("\n") + (starts.length > MAX_LISTED_MATCHES ? "\n…" : "");
}

/** What to tell the model after a failed match: the part of the file that is most like what it sent. */
export function nearestLines(lines: Line[], wanted: string[]): string {
  if (wanted.some((line) => line.includes("[redacted]"))) {
    return '"[redacted]" stands for a key that is hidden from you. Match only the text around it.';
  }
  const sought = wanted.slice(0, MAX_SHOWN_LINES).map(wordsOf);
  const places = new Map<string, number[]>();
  for (const [index, words] of sought.entries()) {
    for (const word of words) places.set(word, [...(places.get(word) ?? []), index]);
  }
  // Each shared word votes for the line on which the sent text would then begin.
  const votes = new Float32Array(lines.length);
  for (const [index, { text }] of lines.entries()) {
    const words = wordsOf(text);
    for (const word of words) {
      for (const place of places.get(word) ?? []) {
        const start = index - place;
        if (start >= 0) votes[start] = (votes[start] ?? 0) + 1 / Math.max(words.size, sought[place]?.size ?? 1);
      }
    }
  }
  const best = votes.reduce((top, vote, index) => (vote > (votes[top] ?? 0) ? index : top), 0);
  if ((votes[best] ?? 0) < 0.25) return nothingAlike(lines);
  const [from, to] = [Math.max(0, best - 1), Math.min(lines.length, best + sought.length + 1)];
  const shown = Array.from({ length: to - from }, (_, index) => numbered(lines, from + index));
  return `The nearest lines are:\n${shown.join("\n")}\n${firstDifference(lines, wanted, best)}${COPY}`;
}

function nothingAlike(lines: Line[]): string {
  if (lines.every(({ text }) => !text)) return "The file is empty. Use write_file.";
  if (lines.length > MAX_WHOLE_FILE_LINES) return "Nothing in the file is like it. Read the file and try again.";
  const whole = lines.map((_, index) => numbered(lines, index)).join("\n");
  return `Nothing in the file is like it. The whole file is:\n${whole}\n${COPY}`;
}

/** In a long text the slip is hard to spot, and may lie beyond the lines that are shown. */
function firstDifference(lines: Line[], wanted: string[], start: number): string {
  if (wanted.length === 1) return "";
  // The first and the last line of a text may be parts of lines.
  const differs = (text: string, index: number): boolean => {
    const [own, sent] = [loosest(lines[start + index]?.text ?? ""), loosest(text)];
    if (index === 0) return !own.endsWith(sent);
    return index === wanted.length - 1 ? !own.startsWith(sent) : own !== sent;
  };
  const index = wanted.findIndex(differs);
  const own = lines[start + index];
  if (index === -1 || !own) return "";
  const [has, sent] = [own.text, wanted[index] ?? ""].map((text) => cutLine(text.trim(), MAX_SHOWN_COLUMNS));
  return `Line ${start + index + 1} is the first to differ: it is \`${has}\`, and you sent \`${sent}\`.\n`;
}

function wordsOf(line: string): Set<string> {
  return new Set(line.slice(0, MAX_SHOWN_COLUMNS).match(/\w+|[^\0-\x7f]/g));
}
