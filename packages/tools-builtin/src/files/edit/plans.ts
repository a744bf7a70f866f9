import { AgentError } from "@zq/core";
import { invalid } from "../../arguments.js";
import { isNotebook } from "../notebook/notebook.js";
import { splitText, type Text, type TextFile } from "../text/text-file.js";
import { applyOps } from "./apply-ops.js";
import type { ChangeSet } from "./change-set.js";
import type { Plan } from "./editing.js";
import { diffOps } from "./line-ops.js";
import { type Replacement, replaceText } from "./replace-text.js";

export interface WriteArgs {
  path: string;
  content: string;
  append?: boolean;
  overwrite?: boolean;
}

export interface ReplaceArgs extends Partial<Replacement> {
  path: string;
  edits?: Replacement[];
}

const WAY_ON = "Read it first, or change a part with replace_in_file. To discard its content, set overwrite: true.";

export const planWrite: Plan<WriteArgs> = async (changes, { path, content, append, overwrite }) => {
  const staged = changes.stage(path);
  if (!append) staged.guard = "read";
  if (!staged.after?.length) {
    changes.create(staged, content);
    return `${staged.before ? "Wrote" : "Created"} ${path}.`;
  }
  if (append) {
    const { finalNewline } = await changes.edit(staged, (file) => appended(file, content));
    return `Appended to ${path}.${finalNewline ? "" : " It had no final newline, so the text continues its last line."}`;
  }
  if (!overwrite) staged.replacesAll = WAY_ON;
  staged.knownWhole = true;
  const { encoding, lines } = await changes.edit(staged, (file) => rewritten(file, content));
  const crlf = !content.includes("\r\n") && lines.some(({ ending }) => ending === "\r\n");
  const kept = [encoding.name !== "UTF-8" && encoding.name, crlf && "CRLF"].filter(Boolean).join(" and ");
  return `Wrote ${path}${kept && `, keeping its ${kept}`}.`;
};

function rewritten(file: TextFile, content: string): Text {
  const next = splitText(file.encoding.bom ? content.replace(/^\ufeff/, "") : content);
  const [before, after] = [file.lines.map(({ text }) => text), next.lines.map(({ text }) => text)];
  const kept = applyOps({ file, start: 0, lines: file.lines }, diffOps(before, after));
  // Models see and send LF. One that sends CRLF means its endings.
  if (!content.includes("\r\n")) return { ...next, lines: kept };
  return { ...next, lines: kept.map((line, index) => Object.assign(line, { ending: next.lines[index]?.ending })) };
}

function appended(file: TextFile, content: string): Text {
  if (!content) return file;
  const { lines, finalNewline } = splitText(content);
  const added = content.includes("\r\n") ? lines : lines.map(({ text }) => ({ text }));
  const last = file.lines.at(-1);
  if (file.finalNewline || !last) return { lines: [...file.lines, ...added], finalNewline };
  const joined = added[0]?.text ? { ...added[0], text: last.text + added[0].text } : last;
  return { lines: [...file.lines.slice(0, -1), joined, ...added.slice(1)], finalNewline };
}

export const planReplace: Plan<ReplaceArgs> = async (changes, args) => {
  const { path, edits, replace_all } = args;
  const given = [args.old, args.new].filter((text) => text !== undefined).length;
  if (given !== (edits ? 0 : 2)) {
    throw invalid(
      "replace_in_file takes both old and new, or else edits alone. old is the text that the file has now, and new is what it becomes.",
    );
  }
  if (!edits) return replaceOne(changes, path, args as Replacement);
  const summaries: string[] = [];
  for (const edit of edits) {
    try {
      summaries.push(await replaceOne(changes, path, { replace_all, ...edit }));
    } catch (error) {
      if (!AgentError.is(error)) throw error;
      const which = `Edit ${summaries.length + 1} of ${edits.length} failed, so none was made.`;
      throw new AgentError(error.code, `${which} ${error.message}`);
    }
  }
  return summaries.join("\n");
};

async function replaceOne(changes: ChangeSet, path: string, replacement: Replacement): Promise<string> {
  const staged = changes.stage(path);
  const replace = isNotebook(staged.real)
    ? (await import("../notebook/replace-in-notebook.js")).replaceInNotebook
    : replaceText;
  let summary = "";
  await changes.edit(staged, (file) => {
    const { next, places, exact, cells } = replace(file, replacement);
    // A save during the approval could add matches that the user was never shown.
    if (replacement.replace_all || !exact) staged.guard = "approved";
    let where = places.length > 1 ? `in ${places.length} places` : `at line ${(places[0] ?? 0) + 1}`;
    if (cells) where = `in cell ${cells.join(", ")}`;
    summary = `Edited ${path} ${where}.${exact ? "" : " The match differed in spacing or quotes; the file's own were kept."}`;
    return next;
  });
  return summary;
}
