import { badPatch, type FilePatch, type Hunk, patchLines, toOp } from "./file-patch.js";

const FILE_HEADER = /^\*\*\* ?(add|update|delete) file:(.*)$/i;
const FORMAT =
  'Write "*** Begin Patch", then "*** Add File: path", "*** Update File: path" or "*** Delete File: path" with its lines, then "*** End Patch".';

/** Reads the `*** Begin Patch` format, also inside a code fence or a here-document, and with its markers missing. */
export function parsePatch(patch: string): FilePatch[] {
  const all = patchLines(patch).map((line) => line.replace(/\r$/, ""));
  const indent = /^\s*/.exec(all.find((line) => FILE_HEADER.test(line.trim())) ?? "")?.[0] ?? "";
  const sections: { header: RegExpExecArray; body: string[] }[] = [];
  let open = false;
  const lines = all.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line));
  for (const line of withoutStraySpaces(lines)) {
    const header = FILE_HEADER.exec(line);
    if (header) sections.push({ header, body: [] });
    if (header || /^\*\*\* ?(begin|end) patch/i.test(line)) open = header !== null;
    else if (open) sections.at(-1)?.body.push(line);
    else if (sections.length > 0 && /^(@@|\+|\*\*\* )/.test(line))
      throw badPatch(`"${line.slice(0, 80)}" belongs to no file. ${FORMAT}`);
  }
  if (sections.length === 0) {
    throw badPatch(
      /^--- .*\n\+\+\+ /m.test(patch)
        ? "This is a unified diff. Use apply_unified_diff."
        : `The patch names no file. ${FORMAT}`,
    );
  }
  if (open) dropWrapping(sections.at(-1)?.body ?? []);
  return sections.map(({ header, body }) =>
    parseSection(header[1]?.toLowerCase() ?? "", header[2]?.trim() ?? "", body),
  );
}

/** A marker after a space may be a line of context, in a file about patches. What follows it tells which it is. */
function withoutStraySpaces(lines: string[]): string[] {
  const last = lines.findLastIndex((line) => /^\s*\*\*\* ?end patch/i.test(line));
  const endsPatch = !lines.slice(last + 1).some((line) => /^([-+]|@@)/.test(line));
  return lines.map((line, index) => {
    const marker = line.trimStart();
    if (marker === line || !marker.startsWith("***")) return line;
    if (index === last) return endsPatch ? marker : line;
    const next = lines[index + 1] ?? "";
    const follows = /^\*\*\* add file:/i.test(marker) ? next.startsWith("+") : /^(@@|\*\*\* )/.test(next);
    const isLast = index + 1 === last && /^\*\*\* (delete file:|end of file)/i.test(marker);
    return (follows || isLast) && /^\*\*\* (\w+ file:|move to:|end of file)/i.test(marker) ? marker : line;
  });
}

/** Without an end marker, the close of a fence or a here-document is left at the end. */
function dropWrapping(body: string[]): void {
  while (/^(```|EOF|\+\*\*\* End Patch|)$/.test(body.at(-1) ?? "more")) body.pop();
}

function parseSection(action: string, path: string, body: string[]): FilePatch {
  if (!path) throw badPatch(`A file header has no path. ${FORMAT}`);
  while (body.at(-1) === "") body.pop();
  const unknown = body.find((line) => /^\*\*\* /.test(line) && !/^\*\*\* (move to:|end of file)/i.test(line));
  if (unknown) throw badPatch(`"${unknown.slice(0, 80)}" is not a known header. ${FORMAT}`);
  if (action === "add") return { action, path, hunks: [addedLines(path, body)] };
  if (action === "delete") {
    if (body.some((line) => line.startsWith("+"))) throw badPatch(`${path} is deleted, so it cannot gain lines.`);
    return { action, path, hunks: [] };
  }
  const moveTo = /^\*\*\* move to:(.*)$/i.exec(body[0] ?? "")?.[1]?.trim();
  const hunks = parseHunks(body.slice(moveTo ? 1 : 0));
  if (!moveTo && !hunks.some(({ ops }) => ops.some(({ kind }) => kind !== " "))) {
    throw badPatch(`The update of ${path} changes nothing. Start removed lines with "-" and added lines with "+".`);
  }
  return { action: "update", path, moveTo, hunks };
}

function addedLines(path: string, body: string[]): Hunk {
  const lines = body.filter((line, index) => !(index === 0 && line.startsWith("@@")) && !line.startsWith("*** "));
  const marked = lines.some((line) => line.startsWith("+"));
  const bare = lines.find((line) => line !== "" && !line.startsWith("+"));
  if (marked && bare !== undefined)
    throw badPatch(`In the new file ${path}, "${bare.slice(0, 80)}" does not start with "+".`);
  return { anchors: [], ops: lines.map((line) => ({ kind: "+", text: marked ? line.slice(1) : line })) };
}

function parseHunks(body: string[]): Hunk[] {
  let hunk: Hunk = { anchors: [], ops: [] };
  const hunks = [hunk];
  for (const [index, line] of body.entries()) {
    if (line.startsWith("@@")) {
      if (hunk.ops.length > 0) {
        hunk = { anchors: [], ops: [] };
        hunks.push(hunk);
      }
      const numbered = /^@@ -(\d+)(?:,\d+)? \+\d+(?:,\d+)? @@/.exec(line);
      const anchor = line.slice(2).replace(/@@$/, "").trim();
      if (numbered) hunk.line = Math.max(0, Number(numbered[1]) - 1);
      else if (anchor) hunk.anchors.push(anchor);
    } else if (/^\*\*\* end of file/i.test(line)) hunk.atEnd = true;
    // An empty line before a header only parts two hunks.
    else if (!line.startsWith("\\ No newline") && (line !== "" || !body[index + 1]?.startsWith("@@")))
      hunk.ops.push(toOp(line));
  }
  return hunks.filter(({ ops }) => ops.length > 0);
}
