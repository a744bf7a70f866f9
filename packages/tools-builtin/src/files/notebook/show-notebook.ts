import { readStart } from "@zq/host";
import { plainOutput } from "../../shell/plain-output.js";
import { MAX_EDITED_BYTES } from "../edit/staged.js";
import { cutLine } from "../text/cut-line.js";
import { type Cell, parseCells, recordOf, textOf } from "./notebook.js";

const MAX_NOTEBOOK_BYTES = 100_000_000;
const OUTPUT_EDGE_LINES = 8;
const OUTPUT_COLUMNS = 200;

/** A notebook's cells as text, with a note to put above them. Without `cells`, the note says why there are none. */
export function showNotebook(fd: number, size: number): { note: string; cells?: string } {
  if (size > MAX_NOTEBOOK_BYTES) return { note: "[This notebook is over 100 MB, so it is shown as plain text.]" };
  const cells = parseCells(new TextDecoder().decode(readStart(fd, size)));
  if (!cells) return { note: "[This is not valid JSON with a list of cells, so it is shown as plain text.]" };
  const how =
    size > MAX_EDITED_BYTES
      ? "It is too large for the edit tools, so change it with a script."
      : "To change a cell, call replace_in_file with its source as shown here. To add or remove cells, use a script.";
  const note = `[A notebook, shown as cells. The line numbers are not those of its JSON. ${how}]`;
  return { note, cells: cells.flatMap(showCell).join("\n") || "[no cells]" };
}

function showCell({ type, source, outputs, attachments }: Cell, index: number): string[] {
  const output = plainOutput(outputs.map(showOutput).join("")).trimEnd();
  return [
    `[cell ${index + 1}: ${type}]`,
    source.replace(/(data:[\w/+.-]{1,50};base64,)[\w+/=]{200,}/g, "$1… [cut]").replace(/\n$/, ""),
    ...attachments.map((name) => `[attachment: ${name}]`),
    ...(output ? ["[output]", ...shortened(output.split("\n"))] : []),
  ];
}

function showOutput({ text, data, ename, evalue }: Record<string, unknown>): string {
  if (text !== undefined) return textOf(text).replace(/\n?$/, "\n");
  if (ename !== undefined) return `${textOf(ename)}: ${textOf(evalue)}\n`;
  const { "text/plain": plain, ...others } = recordOf(data);
  const named = Object.keys(others).map((type) => `[${type}, not shown]`);
  return `${[textOf(plain), ...named].filter(Boolean).join("\n")}\n`;
}

function shortened(lines: string[]): string[] {
  const skipped = lines.length - 2 * OUTPUT_EDGE_LINES;
  const kept = skipped > 1 ? lines.toSpliced(OUTPUT_EDGE_LINES, skipped, `[${skipped} lines left out]`) : lines;
  return kept.map((line) => cutLine(line, OUTPUT_COLUMNS));
}
