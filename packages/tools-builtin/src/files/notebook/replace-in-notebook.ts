import { AgentError } from "@zq/core";
import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import { refusePlaceholders } from "../edit/refuse-placeholders.js";
import { type Replaced, type Replacement, replaceText } from "../edit/replace-text.js";
import { plainText, splitText, type Text, type TextFile } from "../text/text-file.js";
import { type Cell, parseCells } from "./notebook.js";

/**
 * Replaces text in the sources of a notebook's cells, as `read_file` shows them, and leaves the rest of the JSON as it
 * is. Text that no cell has is sought in the JSON itself.
 */
export function replaceInNotebook(file: TextFile, replacement: Replacement): Replaced {
  const json = textWithEndings(file);
  const cells = parseCells(json);
  if (!cells) return replaceText(file, replacement);
  const found = cells.flatMap((cell, index) => {
    const replaced = tryReplace(sourceFile(file, `cell ${index + 1} of ${file.path}`, cell.source), replacement);
    return replaced ? [{ ...replaced, index, cell }] : [];
  });
  const edits = found.some(({ exact }) => exact) ? found.filter(({ exact }) => exact) : found;
  const numbers = edits.map(({ index }) => index + 1);
  if (edits.length === 0) return replaceInJson(file, cells, replacement);
  if (edits.length > 1 && !replacement.replace_all) {
    throw new AgentError(
      "many_matches",
      `\`old\` matches in cells ${numbers.join(", ")} of ${file.path}. Add lines around the one you mean, or set replace_all.`,
    );
  }

  const tree = parseTree(json);
  let text = "";
  let at = 0;
  for (const { index, cell, next } of edits) {
    const node = tree && findNodeAtLocation(tree, ["cells", index, "source"]);
    if (!node) throw new AgentError("no_match", `Cell ${index + 1} of ${file.path} has a repeated key. Use a script.`);
    refusePlaceholders(file.path, splitText(cell.source).lines, next.lines);
    text += json.slice(at, node.offset) + sourceJson(json, node, textWithEndings(next));
    at = node.offset + node.length;
  }
  const exact = edits.every((edit) => edit.exact);
  return { next: splitText(text + json.slice(at)), places: [], exact, cells: numbers };
}

function replaceInJson(file: TextFile, cells: Cell[], replacement: Replacement): Replaced {
  const replaced = tryReplace(file, replacement);
  if (replaced && parseCells(plainText(replaced.next))) return replaced;
  if (replaced) {
    throw new AgentError(
      "broken_notebook",
      `That edit would break the JSON of ${file.path}. Nothing was changed. Give old and new as read_file shows the cell.`,
    );
  }
  // This fails, with the nearest lines in the form that the model should copy.
  const sources = cells.map(({ source }, index) => `[cell ${index + 1}]\n${source}`).join("\n");
  replaceText(sourceFile(file, `the cells of ${file.path}`, sources), replacement);
  throw new AgentError("no_match", `\`old\` must lie within the source of one cell of ${file.path}. Split the edit.`);
}

function tryReplace(file: TextFile, replacement: Replacement): Replaced | undefined {
  try {
    return replaceText(file, replacement);
  } catch (error) {
    if (AgentError.is(error, "no_match")) return undefined;
    throw error;
  }
}

function sourceFile({ encoding }: TextFile, path: string, source: string): TextFile {
  return { path, encoding, ...splitText(source) };
}

function textWithEndings({ lines, finalNewline }: Text): string {
  const isOpen = (index: number): boolean => !finalNewline && index === lines.length - 1;
  return lines.map(({ text, ending = "\n" }, index) => (isOpen(index) ? text : text + ending)).join("");
}

/** A source in the form and layout of the one that it replaces. */
function sourceJson(json: string, old: Node, source: string): string {
  if (old.type !== "array") return JSON.stringify(source);
  if (!source) return "[]";
  const inside = json.slice(old.offset + 1, old.offset + old.length - 1);
  const before = inside.slice(0, inside.length - inside.trimStart().length);
  const after = inside.slice(inside.trimEnd().length);
  const lines = source.split(/(?<=\n)/).map((line) => before + JSON.stringify(line));
  return `[${lines.join(",")}${after}]`;
}
