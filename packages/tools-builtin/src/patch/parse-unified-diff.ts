import { badPatch, type FilePatch, type Hunk, patchLines, toOp } from "./file-patch.js";

const NO_FILE = "/dev/null";
const FORMAT = 'Start each file with "--- a/path" and "+++ b/path", and each hunk with "@@".';

/** What the headers say of one file. */
interface Section {
  from?: string;
  to?: string;
  renamed?: boolean;
  /** Its `---` and `+++` lines have been read. */
  named?: boolean;
  mode?: number;
  hunks: Hunk[];
}

/** Reads a unified diff, with or without git's headers. Line counts are used only where they add up. */
export function parseUnifiedDiff(diff: string): FilePatch[] {
  const raw = unindented(patchLines(diff));
  const lines = raw.map((line) => line.replace(/\r$/, ""));
  const sections: Section[] = [];
  let fenced = false;
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const section = sections.at(-1);
    if (line.startsWith("```")) fenced = !fenced;
    else if (line.startsWith("diff --git ")) sections.push(gitSection(line));
    else if (namesFile(lines, at)) {
      const [from, to] = withoutPrefixes(fileName(line), fileName(lines[++at] ?? ""));
      if (section && !section.named && section.hunks.length === 0 && [from, to].includes(section.to ?? to)) {
        Object.assign(section, { from, to, named: true });
      } else sections.push({ from, to, named: true, hunks: [] });
    } else if (line.startsWith("@@")) {
      if (!section) throw badPatch(`A hunk comes before any file name. ${FORMAT}`);
      const end = countedEnd(lines, at) ?? apparentEnd(lines, at, fenced);
      // Carriage returns on the body but not on the header belong to the file.
      const body = raw[at] === line ? raw.slice(at + 1, end) : lines.slice(at + 1, end);
      section.hunks.push(parseHunk(line, body));
      at = end - 1;
    } else if (section?.from === NO_FILE && section.named && section.hunks.length === 0 && line.startsWith("+")) {
      // A new file needs no "@@" to say where its lines go.
      let end = at;
      while (!namesFile(lines, end) && !startsSection(lines, end) && !lines[end]?.startsWith("```")) end++;
      while (lines[end - 1] === "") end--;
      section.hunks.push(parseHunk("@@", lines.slice(at, end)));
      at = end - 1;
    } else if (section?.hunks.length === 0) readGitHeader(section, line);
  }
  if (sections.length > 0) return sections.map(toFilePatch);
  throw badPatch(
    /^\*\*\* \w+ File:/m.test(diff)
      ? "This is not a unified diff. Use apply_patch."
      : `The diff names no file. ${FORMAT}`,
  );
}

/** A diff in a Markdown list is indented as a whole. */
function unindented(lines: string[]): string[] {
  const header = lines.find((line) => /^[ \t]*(--- |diff --git )/.test(line)) ?? "";
  const indent = header.slice(0, header.length - header.trimStart().length);
  const all = indent && !lines.some((line) => /^(@@|--- |\+)/.test(line));
  return all ? lines.map((line) => (line.startsWith(indent) ? line.slice(indent.length) : line)) : lines;
}

function namesFile(lines: string[], at: number): boolean {
  return lines[at]?.startsWith("--- ") === true && lines[at + 1]?.startsWith("+++ ") === true;
}

function startsSection(lines: string[], at: number): boolean {
  const line = lines[at];
  if (line === undefined || /^(@@|diff -|Index: |={20,}$)/.test(line)) return true;
  return namesFile(lines, at) && (lines[at + 2]?.startsWith("@@") ?? false);
}

/** Where the hunk ends by its own counts, unless lines of a diff go on after that. */
function countedEnd(lines: string[], header: number): number | undefined {
  const counts = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/.exec(lines[header] ?? "");
  if (!counts) return undefined;
  let [old, added, at] = [Number(counts[1] ?? 1), Number(counts[2] ?? 1), header + 1];
  for (; old > 0 || added > 0 || lines[at]?.startsWith("\\"); at++) {
    const kind = lines[at] === "" && at < lines.length - 1 ? " " : lines[at]?.[0];
    if (kind === undefined || !" +-\\".includes(kind)) return undefined;
    if (kind === " " || kind === "-") old--;
    if (kind === " " || kind === "+") added--;
  }
  // Counts that are too high can swallow the next file's header.
  if (
    old < 0 ||
    added < 0 ||
    (at - 2 > header && startsSection(lines, at - 2) && /^--- (a\/|\/dev\/null)/.test(lines[at - 2] ?? ""))
  )
    return undefined;
  for (let next = at; !startsSection(lines, next) && !lines[next]?.startsWith("```"); next++) {
    // `git format-patch` signs off with "-- " and its version.
    if (lines[next] === "-- " && /^\d+\.\d+/.test(lines[next + 1] ?? "")) break;
    if (/^[-+ ]/.test(lines[next] ?? "")) return undefined;
  }
  return at;
}

function apparentEnd(lines: string[], header: number, fenced: boolean): number {
  let end = header + 1;
  while (!startsSection(lines, end) && !(fenced && lines[end]?.startsWith("```"))) end++;
  while (lines[end - 1] === "") end--;
  return end;
}

function parseHunk(header: string, body: string[]): Hunk {
  const hunk: Hunk = { anchors: [], ops: [] };
  const explicit = body.some((line) => line.endsWith("\r"));
  for (const line of body) {
    if (line.startsWith("\\ ")) {
      hunk.atEnd = true;
      hunk.finalNewline = hunk.ops.at(-1)?.kind === "-" && hunk.finalNewline !== false;
      continue;
    }
    const op = toOp(line.replace(/\r$/, ""));
    if (explicit) op.ending = line.endsWith("\r") ? "\r\n" : "\n";
    hunk.ops.push(op);
  }
  const start = /^@@ ?-(\d+)/.exec(header)?.[1];
  // A hunk that only adds names the line before it.
  if (start) hunk.line = Math.max(0, Number(start) - Number(hunk.ops.some(({ kind }) => kind !== "+")));
  return hunk;
}

function gitSection(line: string): Section {
  const names = line.slice("diff --git ".length);
  const middle = Math.floor(names.length / 2);
  const [from, to] = withoutPrefixes(unquote(names.slice(0, middle)), unquote(names.slice(middle + 1)));
  return from === to ? { from, to, hunks: [] } : { hunks: [] };
}

function readGitHeader(section: Section, line: string): void {
  const [, key, value = ""] = /^(new file mode|deleted file mode|new mode|rename from|rename to) (.*)/.exec(line) ?? [];
  if (
    /^(GIT binary patch|Binary files |copy from )/.test(line) ||
    (key?.endsWith("mode") && !value.startsWith("100"))
  ) {
    throw badPatch(
      `Binary files, copies, links and submodules cannot be patched ("${line.slice(0, 80)}"). Use a command.`,
    );
  }
  if (/^[-+]/.test(line) && section.named) throw badPatch(`"${line.slice(0, 80)}" is in no hunk. ${FORMAT}`);
  if (key === "new file mode") section.from = NO_FILE;
  if (key === "deleted file mode") section.to = NO_FILE;
  if (key === "new mode" || (key === "new file mode" && value !== "100644"))
    section.mode = Number.parseInt(value, 8) & 0o777;
  if (key === "rename from") Object.assign(section, { from: unquote(value), renamed: true });
  if (key === "rename to") section.to = unquote(value);
}

/** The name on a `---` or `+++` line, without the time that may follow it. */
function fileName(line: string): string {
  const [name = "", time = ""] = line.slice(4).split("\t");
  // `diff -N` marks a missing file with the epoch.
  return /^(1970-01-01|1969-12-31) \d\d:\d\d:00\.0+ /.test(time) ? NO_FILE : unquote(name.trim());
}

/** Git quotes unusual names as C does, with octal escapes for the bytes of UTF-8. */
function unquote(name: string): string {
  if (!/^".*"$/.test(name)) return name;
  const bytes = Buffer.from(name.slice(1, -1))
    .toString("latin1")
    .replace(/\\([0-7]{3}|.)/g, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(Number.parseInt(code, 8)) : ({ t: "\t", n: "\n" }[code] ?? code),
    );
  return Buffer.from(bytes, "latin1").toString();
}

function withoutPrefixes(from: string, to: string): [string, string] {
  const prefixed = (from === NO_FILE || from.startsWith("a/")) && (to === NO_FILE || to.startsWith("b/"));
  return prefixed ? [from.replace(/^a\//, ""), to.replace(/^b\//, "")] : [from, to];
}

function toFilePatch({ from, to, renamed, mode, hunks }: Section): FilePatch {
  if (!from || !to || (from === NO_FILE && to === NO_FILE)) throw badPatch(`A file has no name. ${FORMAT}`);
  if (from === NO_FILE) return { action: "add", path: to, mode, hunks };
  if (to === NO_FILE) return { action: "delete", path: from, hunks };
  if (renamed) return { action: "update", path: from, moveTo: to, mode, hunks };
  if (mode === undefined && !hunks.some(({ ops }) => ops.some(({ kind }) => kind !== " "))) {
    throw badPatch(`The diff of ${to} changes nothing. Start removed lines with "-" and added lines with "+".`);
  }
  return { action: "update", path: to, mode, hunks };
}
