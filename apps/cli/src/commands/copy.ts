import { printable } from "../text/printable.js";
import { warn } from "../text/rich-text.js";
import { type SlashCommand, usageError } from "./slash-command.js";

const CODE_BLOCK = /^( *)(`{3,}|~{3,})[^`\n]*\n([\s\S]*?)\n? *\2[`~]* *$/gm;

export const copyCommand: SlashCommand = {
  name: "copy",
  forms: ["", "code"],
  complete: (_, words) => (words.length === 0 ? ["code"] : []),
  async run({ view, ui, t }, args) {
    if (!/^(code)?$/i.test(args)) throw usageError(copyCommand, t);
    const answer = view.items.flatMap((item) => (item.type === "assistant" && item.text.trim()) || []).at(-1);
    if (!answer) return ui.print(t.copy.noAnswer);
    // The clipboard is often pasted into a terminal.
    const shown = printable(answer);
    const text = args ? lastCode(shown) : shown;
    if (!text) return ui.print(t.copy.noCode);
    const how = await (await import("../programs/copy-text.js")).copyText(text, ui.steers);
    ui.print(how === "failed" ? warn(t.copy.failed) : t.copy[how](text.split("\n").length));
  },
};

function lastCode(markdown: string): string | undefined {
  const [, indent = "", , code] = [...markdown.matchAll(CODE_BLOCK)].at(-1) ?? [];
  return code?.replace(new RegExp(`^${indent}`, "gm"), "");
}
