import { splitText } from "../text/text-file.js";
import type { Plan } from "./editing.js";
import { applyOps, diffOps } from "./line-ops.js";
import { type Replacement, replaceText } from "./replace-text.js";

export const planWrite: Plan<{ path: string; content: string }> = async (changes, { path, content }) => {
  const staged = changes.stage(path);
  staged.guard = "read";
  if (!staged.after?.length) {
    staged.after = Buffer.from(content);
    return `${staged.before ? "Wrote" : "Created"} ${path}.`;
  }
  const { encoding, lines } = await changes.edit(staged, (file) => {
    const next = splitText(file.encoding.bom ? content.replace(/^\ufeff/, "") : content);
    const [before, after] = [file.lines.map(({ text }) => text), next.lines.map(({ text }) => text)];
    const kept = applyOps(file.lines, diffOps(before, after));
    // Models see and send LF. One that sends CRLF means its endings.
    if (!content.includes("\r\n")) return { ...next, lines: kept };
    return { ...next, lines: kept.map((line, index) => Object.assign(line, { ending: next.lines[index]?.ending })) };
  });
  const crlf = !content.includes("\r\n") && lines.some(({ ending }) => ending === "\r\n");
  const kept = [encoding.name !== "UTF-8" && encoding.name, crlf && "CRLF"].filter(Boolean).join(" and ");
  return `Wrote ${path}${kept && `, keeping its ${kept}`}.`;
};

export const planReplace: Plan<Replacement & { path: string }> = async (changes, args) => {
  const staged = changes.stage(args.path);
  let summary = "";
  await changes.edit(staged, (file) => {
    const { next, places, exact } = replaceText(file, args);
    // A save during the approval could add matches that the user was never shown.
    if (args.replace_all || !exact) staged.guard = "approved";
    const where = places.length > 1 ? `in ${places.length} places` : `at line ${(places[0] ?? 0) + 1}`;
    summary = `Edited ${args.path} ${where}.${exact ? "" : " The match differed in spacing or quotes; the file's own were kept."}`;
    return next;
  });
  return summary;
};
