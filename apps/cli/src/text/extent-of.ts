import type { CallDescription } from "@zq/core/protocol";
import type { Catalogue } from "../i18n/catalogue.js";
import { bad, dim, good, type Text } from "./rich-text.js";

const NUMBERED_LINE = /^(-?\d+)\t/gm;
/** `path:line:text`, unlike the `path-line-text` beside a match, whose text may hold anything. */
const MATCH = /^((?:(?!-\d+-)[^:])+):\d+:/;
const NOTE = /^\[.*\]$/;

/** How much a call has read, found or changed. It goes by the usual forms of output, so it fits a pack's tools too. */
export function extentOf({ kind, diff }: CallDescription, content: string, { extent }: Catalogue): Text {
  if (diff) return changedLines(diff);
  if (kind === "read") {
    const numbers = [...content.matchAll(NUMBERED_LINE)].map(([, number]) => Number(number));
    const [first, last] = [numbers[0], numbers.at(-1)];
    if (first === undefined || last === undefined) return undefined;
    return dim(extent.lines(first, last, /^\[Lines \S+ of (\d+)\./m.exec(content)?.[1]));
  }
  if (kind !== "search") return undefined;
  if (/^No (matches|files found)\./.test(content)) return dim(extent.nothing);
  // What a hook adds comes after an empty line.
  const lines = (content.split("\n\n", 1)[0] ?? "").split("\n");
  const more = lines.some((line) => NOTE.test(line) && line.includes("max_results")) ? "+" : "";
  const files = lines.flatMap((line) => MATCH.exec(line)?.[1] ?? []);
  if (files.length > 0) return dim(extent.matches(files.length, more, new Set(files).size));
  return dim(extent.results(lines.filter((line) => !NOTE.test(line)).length, more));
}

function changedLines(diff: string): Text {
  const body = diff.replace(/^--- .*\n\+\+\+ .*\n(?=@@)/gm, "");
  const [added, removed] = [body.match(/^\+/gm)?.length ?? 0, body.match(/^-/gm)?.length ?? 0];
  return added + removed > 0 && [good(`+${added}`), " ", bad(`-${removed}`)];
}
