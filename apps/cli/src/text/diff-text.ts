import { accent, bad, bold, good, type Text } from "./rich-text.js";

/** Colours a unified diff or a patch. */
export function diffText(diff: string): Text {
  const lines = diff.replace(/\r?\n$/, "").split(/\r?\n/);
  return lines.map((line, at) => {
    const header =
      (line.startsWith("--- ") && lines[at + 1]?.startsWith("+++ ")) ||
      (line.startsWith("+++ ") && lines[at - 1]?.startsWith("--- ")) ||
      line.startsWith("*** ");
    const tone = header ? bold : { "+": good, "-": bad, "@": accent }[line.charAt(0)];
    return [at > 0 && "\n", tone ? tone(line) : line];
  });
}
