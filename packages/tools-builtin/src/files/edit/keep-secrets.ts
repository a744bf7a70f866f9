import { AgentError } from "@zq/core";
import type { Line, Text, TextFile } from "../text/text-file.js";

const MARK = "[redacted]";

/**
 * The model is shown a mark in place of each key, and sends it back when it rewrites a file. A line that comes back as
 * it was shown is put back as it was. Any other edit that would trade a key for the mark is refused.
 */
export function keepSecrets(file: TextFile, next: Text, redact?: (text: string) => string): Text {
  if (!redact || !next.lines.some(({ text }) => text.includes(MARK))) return next;
  const own = new Set(file.lines);
  const surviving = new Set(next.lines);
  const dropped = new Map<string, Line[]>();
  for (const line of file.lines) {
    const shown = surviving.has(line) ? line.text : redact(line.text);
    if (shown !== line.text) dropped.set(shown, [...(dropped.get(shown) ?? []), line]);
  }
  const lines = next.lines.map((line) => (own.has(line) ? line : (dropped.get(line.text)?.shift() ?? line)));
  const lost = [...dropped.values()].some((left) => left.length > 0);
  if (lost && lines.some((line) => !own.has(line) && line.text.includes(MARK))) {
    throw new AgentError(
      "redacted_key",
      `${file.path} holds a key that you are shown as ${MARK}, and this edit would write that word over it. Leave that line exactly as you saw it, or use replace_in_file on the text beside the key.`,
    );
  }
  return { ...next, lines };
}
