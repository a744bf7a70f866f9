import type { SessionFiles } from "../edits/session-files.js";
import type { FoundError } from "./file-error.js";

const MAX_ERRORS = 20;
const MAX_MESSAGE_LENGTH = 300;

/** One error a line, for the model. Undefined if there is none that the session may see. */
export function listErrors(heading: string, found: readonly FoundError[], files: SessionFiles): string | undefined {
  const byFile = new Map<string, string[]>();
  for (const { path, error } of found.toSorted((a, b) => a.error.line - b.error.line)) {
    const code = error.code === undefined ? "" : ` (${oneLine(String(error.code))})`;
    const lines = byFile.get(path) ?? [];
    lines.push(`${oneLine(files.shown(path))}:${error.line}:${error.column} ${oneLine(error.message)}${code}`);
    byFile.set(path, lines);
  }
  const groups = [...byFile].flatMap(([path, lines]) => (files.hidden(path) ? [] : [lines]));
  if (groups.length === 0) return undefined;

  const total = groups.flat().length;
  // A file with many errors must not crowd out the others.
  const perFile = total <= MAX_ERRORS ? total : Math.ceil(MAX_ERRORS / groups.length);
  const shown = groups.flatMap((lines) => lines.slice(0, perFile)).slice(0, MAX_ERRORS);
  const rest = total > shown.length ? [`[${total - shown.length} more are left out.]`] : [];
  return [heading, ...shown, ...rest].join("\n");
}

/** Text from a server or a file, cut short and free of control characters. */
export function oneLine(text: string): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  return line.length > MAX_MESSAGE_LENGTH ? `${line.slice(0, MAX_MESSAGE_LENGTH).toWellFormed()}…` : line;
}
