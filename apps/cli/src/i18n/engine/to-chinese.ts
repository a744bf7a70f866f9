import { SENTENCES } from "./sentences.js";

/** Longer text is no message of ours, and would make the search slow. */
const MAX_LINE_LENGTH = 2000;
/** A sentence that holds a vendor's or a system's words may have this many full stops. */
const MAX_PIECES = 6;
const MAX_DEPTH = 2;

/** The longest wording first, so that a general one does not take a particular one's sentence. */
const TEMPLATES = Object.entries(SENTENCES)
  .sort(([a], [b]) => b.replaceAll("{}", "").length - a.replaceAll("{}", "").length)
  .map(([english, chinese]) => ({ fixed: english.split("{}"), chinese }));

/** Translates the sentences of the engine's that it knows. Everything else, such as a vendor's words, stays. */
export function toChinese(text: string): string {
  return text
    .split("\n")
    .map((line) => (line.length > MAX_LINE_LENGTH ? line : translateLine(line, 0)))
    .join("\n");
}

function translateLine(line: string, depth: number): string {
  const pieces = line.split(/(?<=[.?]) /);
  const done: string[] = [];
  while (pieces.length > 0) {
    const { count, chinese } = firstSentence(pieces, depth) ?? { count: 1, chinese: pieces[0] ?? "" };
    done.push(chinese);
    pieces.splice(0, count);
  }
  return done.join(" ").replace(/(?<=[。？]) /g, "");
}

function firstSentence(pieces: string[], depth: number): { count: number; chinese: string } | undefined {
  for (let count = 1; count <= Math.min(pieces.length, MAX_PIECES); count++) {
    const sentence = pieces.slice(0, count).join(" ");
    for (const { fixed, chinese } of TEMPLATES) {
      const found = valuesIn(sentence, fixed);
      if (!found) continue;
      // A value is often the message of the error that caused this one.
      const values = depth < MAX_DEPTH ? found.map((value) => translateLine(value, depth + 1)) : found;
      let next = 0;
      return { count, chinese: chinese.replace(/\{(\d?)\}/g, (_, at) => values[at ? Number(at) : next++] ?? "") };
    }
    // A sentence that we know ends the unknown one before it.
    if (TEMPLATES.some(({ fixed }) => valuesIn(pieces[count] ?? "", fixed))) return undefined;
  }
  return undefined;
}

/** What stands between the fixed parts, if the sentence has them all. */
function valuesIn(sentence: string, [start = "", ...rest]: string[]): string[] | undefined {
  const end = rest.pop();
  if (end === undefined) return sentence === start ? [] : undefined;
  if (!sentence.startsWith(start) || !sentence.endsWith(end)) return undefined;
  let between = sentence.slice(start.length, sentence.length - end.length);
  const values: string[] = [];
  for (const part of rest) {
    const at = between.indexOf(part);
    if (at === -1) return undefined;
    values.push(between.slice(0, at));
    between = between.slice(at + part.length);
  }
  return [...values, between];
}
