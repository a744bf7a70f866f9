import { diffLines } from "diff";
import {
  Bot,
  FilePen,
  FileText,
  FolderSearch,
  GitBranch,
  Globe,
  ListChecks,
  type LucideIcon,
  Search,
  SquareTerminal,
  Wrench,
} from "lucide-react";
import { type Phrase, t } from "../language/text.js";

const DIFF_TIMEOUT_MS = 100;

const KNOWN = new Map<string, [Phrase, LucideIcon]>([
  ["read_file", ["Read", FileText]],
  ["list_files", ["List files", FolderSearch]],
  ["grep", ["Search", Search]],
  ["write_file", ["Write", FilePen]],
  ["replace_in_file", ["Edit", FilePen]],
  ["apply_patch", ["Edit", FilePen]],
  ["apply_unified_diff", ["Edit", FilePen]],
  ["run_shell", ["Run", SquareTerminal]],
  ["git_status", ["Git status", GitBranch]],
  ["git_diff", ["Git diff", GitBranch]],
  ["git_log", ["Git log", GitBranch]],
  ["web_search", ["Search the web", Globe]],
  ["web_fetch", ["Fetch", Globe]],
  ["todo_write", ["Update tasks", ListChecks]],
  ["explore", ["Explore", Bot]],
  ["spawn_subagent", ["Subagent", Bot]],
]);

type Args = Record<string, unknown>;

export interface CallDescription {
  label: string;
  icon: LucideIcon;
  /** The command, path or address that it is about. */
  subject: string;
}

export function describeCall(name: string, args: Args): CallDescription {
  const [phrase, icon = Wrench] = KNOWN.get(name) ?? [];
  const patched = [...text(args, "patch", "diff").matchAll(/^(?:\*\*\* \w+ File: |\+\+\+ (?:b\/)?)(.+)/gm)];
  const subject = text(args, "command", "pattern", "path", "file_path", "url", "query", "task", "name");
  return { label: phrase ? t(phrase) : name, icon, subject: subject || patched.map((match) => match[1]).join(", ") };
}

/** The file that a call reads or writes, if it names one. */
export function fileOfCall(name: string, args: Args): string {
  return ["read_file", "write_file", "replace_in_file"].includes(name) ? text(args, "path", "file_path") : "";
}

/** The change that an edit asks for. An approval has the server's own diff, which is made against the file. */
export function diffOfCall(name: string, args: Args): string | undefined {
  if (name === "apply_patch" || name === "apply_unified_diff") return text(args, "patch", "diff");
  if (name === "write_file") return signed("+", text(args, "content"));
  if (name !== "replace_in_file") return undefined;
  const [old, next] = [text(args, "old", "old_string"), text(args, "new", "new_string")];
  const changes = diffLines(old, next, { timeout: DIFF_TIMEOUT_MS, ignoreNewlineAtEof: true });
  if (!changes) return signed("-", old) + signed("+", next);
  return changes.map(({ added, removed, value }) => signed(added ? "+" : removed ? "-" : " ", value)).join("");
}

function signed(sign: string, lines: string): string {
  const each = lines ? lines.replace(/\n$/, "").split("\n") : [];
  return each.map((line) => `${sign}${line}\n`).join("");
}

function text(args: Args, ...names: string[]): string {
  return names.map((name) => args[name]).find((value) => typeof value === "string") ?? "";
}
