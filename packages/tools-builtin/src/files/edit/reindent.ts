import type { Line } from "../text/text-file.js";

const TAB_WIDTH = 4;

const indentOf = (text: string): string => /^[ \t]*/.exec(text)?.[0] ?? "";
const widthOf = (indent: string): number => indent.replaceAll("\t", " ".repeat(TAB_WIDTH)).length;

/**
 * Learns from the matched lines how the model's indentation stands to the file's. The function that it returns gives
 * a new line the file's indentation; `near` is the matched line that it replaces or follows.
 */
export function reindenter(sent: string[], actual: Line[]): (text: string, near: number) => string {
  const pairAt = (index: number): [string, string][] => {
    const [theirs = "", ours = ""] = [sent[index], actual[index]?.text];
    return theirs.trim() ? [[indentOf(theirs), indentOf(ours)]] : [];
  };
  const pairs = sent.flatMap((text, index) => (text === actual[index]?.text && !text.trim() ? [] : pairAt(index)));
  if (pairs.every(([theirs, ours]) => theirs === ours)) return (text) => text;

  const known = new Map(pairs);
  const levels = [...known].map(([theirs, ours]) => ({ width: widthOf(theirs), ours }));
  levels.sort((a, b) => a.width - b.width);
  const tabs = levels.some(({ ours }) => ours.includes("\t"));
  const scale = scaleOf(levels, tabs);

  return (text, near) => {
    if (!text.trim()) return text;
    const indent = indentOf(text);
    const rest = text.slice(indent.length);
    const [nearby] = pairAt(near);
    const same = nearby?.[0] === indent ? nearby[1] : known.get(indent);
    if (same !== undefined) return same + rest;
    const width = widthOf(indent);
    const from = levels.findLast((level) => level.width <= width) ?? levels[0] ?? { width: 0, ours: "" };
    const wanted = Math.max(0, widthOf(from.ours) + Math.round((width - from.width) * scale));
    const whole = tabs ? Math.floor(wanted / TAB_WIDTH) : 0;
    return "\t".repeat(whole) + " ".repeat(wanted - whole * TAB_WIDTH) + rest;
  };
}

/** The file's columns for each of the model's. One level alone cannot tell a scale from a shift, unless it is tabs. */
function scaleOf(levels: { width: number; ours: string }[], tabs: boolean): number {
  const [first, last] = [levels[0], levels.at(-1)];
  if (!first || !last) return 1;
  if (last.width > first.width)
    return Math.max(0, widthOf(last.ours) - widthOf(first.ours)) / (last.width - first.width) || 1;
  const ratio = widthOf(last.ours) / last.width;
  return tabs && [0.5, 2].includes(ratio) ? ratio : 1;
}
