import { resolve } from "node:path";
import { type CallToJudge, describeTool, type ToolResult } from "@zq/core";
import { CLAUDE_TOOLS } from "../setup/claude-tools.js";

type Fields = Record<string, unknown>;

/** A call as a script written for Claude Code expects it. */
export interface ClaudeCall {
  /** What a matcher may call it. The first is its `tool_name`. */
  names: string[];
  input: Fields;
  /** It is one file's part of a patch, so its input cannot be changed. */
  partial?: boolean;
}

/** One for each file of a patch, since scripts guard and format by `file_path`. Otherwise one. */
export function claudeCalls({ tool, arguments: args, targets }: CallToJudge, workspace: string): ClaudeCall[] {
  const { names: theirs = [], fields = {} } = CLAUDE_TOOLS[tool.name] ?? {};
  const names = [...theirs, tool.name];
  const input = Object.fromEntries(Object.entries(args).map(([key, value]) => [fields[key] ?? key, value]));
  if (theirs.length === 0) return [{ names, input: args }];
  const namesFor = (path: string): string[] =>
    describeTool(tool).kind === "edit" && path.endsWith(".ipynb") ? [...names, "NotebookEdit"] : names;

  if (typeof input.file_path === "string") {
    const path = resolve(workspace, input.file_path);
    return [{ names: namesFor(path), input: { ...input, ...joinedEdits(args), file_path: path } }];
  }
  const written = targets.flatMap((target) => (target.kind === "path" && target.write ? target.path : []));
  if (describeTool(tool).kind !== "edit" || written.length === 0) return [{ names, input }];
  const patch = String(args.patch ?? args.diff);
  const lines = (mark: string): string =>
    patch
      .split("\n")
      .flatMap((line) => (line.startsWith(mark) && !line.startsWith(`${mark.repeat(3)} `) ? line.slice(1) : []))
      .join("\n");
  const change = { old_string: lines("-"), new_string: lines("+") };
  return [...new Set(written)].map((path) => ({
    names: namesFor(path),
    input: { ...input, ...change, file_path: resolve(workspace, path) },
    partial: true,
  }));
}

/** Our arguments after a hook's `updatedInput`. Undefined if it changes none of them. */
export function updatedArguments(
  { tool, arguments: args }: CallToJudge,
  given: Fields,
  updated: Fields,
): Fields | undefined {
  const { fields = {} } = CLAUDE_TOOLS[tool.name] ?? {};
  const next = { ...args };
  for (const theirs of Object.keys({ ...given, ...updated })) {
    const isNote = theirs === "description" && tool.name in CLAUDE_TOOLS;
    if (isNote || JSON.stringify(given[theirs]) === JSON.stringify(updated[theirs])) continue;
    const ours = Object.keys(fields).find((key) => fields[key] === theirs) ?? theirs;
    if (updated[theirs] === undefined) delete next[ours];
    else next[ours] = updated[theirs];
  }
  return JSON.stringify(next) === JSON.stringify(args) ? undefined : next;
}

/** `tool_response`. A command's two streams are one here. */
export function claudeResponse({ input }: ClaudeCall, { success, content }: ToolResult): Fields {
  if (typeof input.command === "string") return { success, stdout: content, stderr: "", interrupted: false };
  return { success, content, filePath: input.file_path };
}

/** Scripts look at `old_string` and `new_string`, so several edits are also given as one. */
function joinedEdits(args: Fields): Fields {
  if (!Array.isArray(args.edits)) return {};
  const edits = args.edits.map((edit: Fields) => ({ old_string: edit.old, new_string: edit.new }));
  const joined = (key: "old_string" | "new_string"): string => edits.map((edit) => edit[key]).join("\n");
  return { edits, old_string: joined("old_string"), new_string: joined("new_string") };
}
