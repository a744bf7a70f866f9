import { isAbsolute, sep } from "node:path";
import { oneLine } from "./rich-text.js";

type Arguments = Record<string, unknown>;

const SUBJECTS = ["command", "pattern", "query", "url", "path", "file_path", "task", "question", "name"];
const PATCHED_FILE = /^(?:\*\*\* \w+ File: |\+\+\+ (?:b\/)?)(.+)$/gm;

export function relativePath(path: string, workspace: string): string {
  if (path === workspace) return ".";
  return isAbsolute(path) && path.startsWith(workspace + sep) ? path.slice(workspace.length + 1) : path;
}

/** What a call works on, in one line. */
export function subjectOf(args: Arguments, workspace: string): string {
  const patch = args.patch ?? args.diff;
  if (typeof patch === "string") return oneLine([...patch.matchAll(PATCHED_FILE)].map((match) => match[1]).join(", "));
  const subject = [...SUBJECTS.map((name) => args[name]), ...Object.values(args)].find((v) => typeof v === "string");
  return oneLine(relativePath(subject ?? "", workspace));
}

/** What an edit tool was told to change, as diff lines. */
export function changeOf(name: string, args: Arguments): string | undefined {
  const text = (key: string): string => (typeof args[key] === "string" ? args[key] : "");
  const lines = (key: string): string[] => (text(key) ? text(key).replace(/\n$/, "").split("\n") : []);
  const marked = (mark: string, some: string[]): string[] => some.map((line) => mark + line);
  if (name === "apply_patch") return text("patch").replace(/^\*\*\* (Begin|End) Patch\s*\n?/gm, "");
  if (name === "apply_unified_diff") return text("diff");
  if (name === "write_file") return marked("+", lines("content")).join("\n");
  if (name !== "replace_in_file") return undefined;
  const [before, after] = [lines("old"), lines("new")];
  let same = 0;
  while (same < before.length && before[same] === after[same]) same++;
  while (before.length > same && after.length > same && before.at(-1) === after.at(-1)) {
    before.pop();
    after.pop();
  }
  return [...marked("-", before.slice(same)), ...marked("+", after.slice(same))].join("\n");
}
