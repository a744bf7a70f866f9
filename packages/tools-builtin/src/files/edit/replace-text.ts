import { AgentError } from "@zq/core";
import { rawOffset } from "../text/plain-spelling.js";
import { type Line, plainText, type Text, type TextFile } from "../text/text-file.js";
import { applyOps, type Match } from "./apply-ops.js";
import { diffOps } from "./line-ops.js";
import { JoinedLines, listMatches, loosest, nearestLines } from "./loose-match.js";
import { firstOccurrence, occurrences } from "./occurrences.js";

export interface Replacement {
  old: string;
  new: string;
  replace_all?: boolean;
}

export interface Replaced {
  next: Text;
  /** The lines on which text was replaced, counted from 0. */
  places: number[];
  /** In a notebook, the cells in place of the lines, counted from 1. */
  cells?: number[];
  exact: boolean;
}

/** Whole lines of the file, as the model takes them to be and as it wants them. */
interface Region {
  first: number;
  last: number;
  sent: string;
  wanted: string;
  edges?: Pick<Match, "first" | "lastIsBeyond">;
}

const MAX_MATCHES = 100_000;
const TIMEOUT_MS = 5000;
const MAX_GROWTH = 20_000_000;
const ESCAPED_BREAKS = "It has a backslash and an n where a line break belongs. ";

/** The file with the text replaced, and the lines on which that happened. */
export function replaceText(file: TextFile, given: Replacement): Replaced {
  const tidy = (text: string): string =>
    (file.encoding.bom ? text.replace(/^\ufeff/, "") : text).replaceAll("\r\n", "\n");
  const [old, replacement] = [tidy(given.old), tidy(given.new)];
  if (old === "") {
    throw new AgentError(
      "no_change",
      "`old` is empty. To insert, give a line of the file as old, and that line with your text as new. To add to the end, use write_file with append: true.",
    );
  }
  if (old === replacement) {
    throw new AgentError(
      "no_change",
      "`old` is the same as `new`. Send the text that the file has now as old, and what it becomes as new.",
    );
  }
  // An empty last line stands for the final newline, which an edit may then add or remove like any other.
  const lines: Line[] = file.finalNewline ? [...file.lines, { text: "" }] : file.lines;
  const joined = new JoinedLines(lines.map(({ text }) => text));
  const offsets = findMatches(joined.text, old, given.replace_all);
  const exact = offsets.length > 0;
  const loose = exact ? [] : looseRegions(lines, old, replacement, given.replace_all);
  const places = exact ? offsets.map((offset) => joined.lineAt(offset)) : loose.map(({ first }) => first);
  checkMatches(file, { ...given, old }, places);

  const regions = exact ? exactRegions(joined, offsets, old, replacement) : loose;
  const pieces: Line[][] = [];
  let at = 0;
  const deadline = Date.now() + TIMEOUT_MS;
  for (const { first, last, sent, wanted, edges } of regions) {
    if (Date.now() > deadline) throw new AgentError("timeout", "Replacing all of these takes too long. Use a command.");
    pieces.push(lines.slice(at, first));
    const [before, after] = [sent.split("\n"), wanted.split("\n")];
    // The line after a match that ends in a line break is not part of it, however like the others it is.
    const spare = Number(old.endsWith("\n") && before.at(-1) === after.at(-1));
    at = last + 1 - spare;
    const ops = diffOps(before.slice(0, before.length - spare), after.slice(0, after.length - spare));
    pieces.push(applyOps({ file, start: first, lines: lines.slice(first, at), ...edges }, ops));
  }
  const next = [...pieces.flat(), ...lines.slice(at)];
  const finalNewline = next.at(-1)?.text === "";
  return { next: { lines: finalNewline ? next.slice(0, -1) : next, finalNewline }, places, exact };
}

/** With `all`, the matches that do not overlap. Otherwise enough of them to show that there are several. */
function findMatches(text: string, sought: string, all = false): number[] {
  const offsets: number[] = [];
  let free = 0;
  for (const offset of occurrences(text, sought)) {
    if (offset < free) continue;
    if (offsets.push(offset) > (all ? MAX_MATCHES : 100)) break;
    if (all) free = offset + sought.length;
  }
  return offsets;
}

function checkMatches(file: TextFile, given: Replacement, places: number[]): void {
  const { path, lines } = file;
  if (places.length === 0) {
    const done = given.new.trim().length > 20 && firstOccurrence(plainText(file), given.new) !== undefined;
    const escaped =
      given.old.includes("\\n") && !given.old.includes("\n") && !lines.some(({ text }) => text.includes("\\n"));
    const hint = (done ? "The new text is already there. " : "") + (escaped ? ESCAPED_BREAKS : "");
    const wanted = given.old.split(escaped ? "\\n" : "\n");
    throw new AgentError("no_match", `No match for \`old\` in ${path}. ${hint}${nearestLines(lines, wanted)}`);
  }
  if (places.length > 1 && !given.replace_all) {
    const count = places.length > 100 ? "over 100" : places.length;
    throw new AgentError(
      "many_matches",
      `\`old\` has ${count} matches in ${path}:\n${listMatches(lines, places)}\nAdd lines around the one you mean, or set replace_all.`,
    );
  }
  if (places.length > MAX_MATCHES || places.length * given.new.length > MAX_GROWTH) {
    throw new AgentError("too_large", `The limit is ${MAX_MATCHES} replacements and 20 MB of new text. Use a command.`);
  }
}

/** Matches that share a line make one region. */
function exactRegions(joined: JoinedLines, offsets: number[], old: string, replacement: string): Region[] {
  const groups: { first: number; last: number; wanted: string; end: number }[] = [];
  for (const offset of offsets) {
    const first = joined.lineAt(offset);
    let group = groups.at(-1);
    if (!group || group.last < first) {
      group = { first, last: first, wanted: "", end: joined.startOf(first) };
      groups.push(group);
    }
    group.wanted += joined.text.slice(group.end, offset) + replacement;
    group.end = offset + old.length;
    group.last = joined.lineAt(group.end);
  }
  return groups.map(({ first, last, wanted, end }) => {
    const lineEnd = joined.startOf(last + 1) - 1;
    const sent = joined.text.slice(joined.startOf(first), lineEnd);
    return { first, last, sent, wanted: wanted + joined.text.slice(end, lineEnd) };
  });
}

/** Matches that differ in the space around lines, or only in their spelling. */
function looseRegions(lines: Line[], old: string, replacement: string, all = false): Region[] {
  // Line breaks at the two ends say where lines begin and end, and the lines beyond them are no part of the match.
  const trimmed = old.endsWith("\n") && replacement.endsWith("\n");
  const [sent, wanted] = trimmed ? [old.slice(0, -1), replacement.slice(0, -1)] : [old, replacement];
  const sentLines = sent.split("\n");
  const sought = sentLines.map(loosest).join("\n");
  if (!sought.trim()) return [];
  const joined = new JoinedLines(lines.map(({ text }) => loosest(text)));

  const regions: Region[] = [];
  for (const offset of findMatches(joined.text, sought, all)) {
    const end = offset + sought.length;
    const [first, last] = [joined.lineAt(offset), joined.lineAt(end)];
    const [before, after] = [offset - joined.startOf(first), joined.startOf(last + 1) - 1 - end];
    const [firstText = "", lastText = ""] = [lines[first]?.text, lines[last]?.text];
    if ((before > 0 && /^\s/.test(old)) || (after > 0 && (trimmed || /[^\S\n]$/.test(sent)))) continue;
    if (all && (regions.at(-1)?.last ?? -1) >= first) return [];

    let head = "";
    if (old.startsWith("\n")) head = firstText;
    else if (before > 0) head = firstText.slice(0, offsetIn(firstText, before, true));
    let tail = "";
    if (sent.endsWith("\n")) tail = lastText;
    else if (after > 0) tail = lastText.slice(offsetIn(lastText, end - joined.startOf(last), false));

    const edges: Region["edges"] = { lastIsBeyond: sent.endsWith("\n") };
    if (head) edges.first = "partial";
    else if (/^\S/.test(old) && /^[ \t]/.test(firstText)) edges.first = "bare";
    regions.push({ first, last, sent: head + sent + tail, wanted: head + wanted + tail, edges });
  }
  return regions;
}

/** The place in a line that stands for a place in its loosest form. */
function offsetIn(line: string, looseOffset: number, afterGap: boolean): number {
  return line.length - line.trimStart().length + rawOffset(line.trim(), looseOffset, afterGap);
}
