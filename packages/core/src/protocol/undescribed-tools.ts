// The first release knew its tools by name. Its stored calls carry no label or diff, and a program written against it
// may put a tool of its own under one of these names. This file is for those alone: it never gains a name.
import type { ToolKind, ToolTraits } from "./calls.js";

type Description = ToolTraits & { kind: ToolKind };

const KNOWN: Record<string, Description> = {
  read_file: { kind: "read" },
  list_files: { kind: "search" },
  grep: { kind: "search" },
  git_status: { kind: "read", needsProcesses: true },
  git_diff: { kind: "read", needsProcesses: true },
  git_log: { kind: "read", needsProcesses: true },
  write_file: { kind: "edit" },
  replace_in_file: { kind: "edit" },
  apply_patch: { kind: "edit" },
  apply_unified_diff: { kind: "edit" },
  run_shell: { kind: "execute", needsProcesses: true, onlyRunsCommands: true },
  web_search: { kind: "fetch", allowedInPlanMode: true },
  web_fetch: { kind: "fetch", allowedInPlanMode: true },
  ask_user: { kind: "other", survivesCompaction: true, quiet: true },
  propose_plan: { kind: "other", survivesCompaction: true, quiet: true, mainAgentOnly: true },
  request_directory: { kind: "other", quiet: true },
  todo_write: { kind: "other", quiet: true, mainAgentOnly: true },
  skill: { kind: "other", survivesCompaction: true },
};

export function undescribedTool(name: string): Description {
  return (Object.hasOwn(KNOWN, name) && KNOWN[name]) || { kind: "other" };
}

/** The change that an edit asked for, as diff lines, where its result has no true diff. */
export function requestedChange(name: string, args: Record<string, unknown>): string | undefined {
  const text = (key: string): string => (typeof args[key] === "string" ? args[key] : "");
  const marked = (mark: string, key: string): string =>
    text(key) && `${text(key).replace(/\n$/, "").replace(/^/gm, mark)}\n`;
  switch (name) {
    case "apply_patch":
      return text("patch").replace(/^\*\*\* (Begin|End) Patch\s*\n?/gm, "");
    case "apply_unified_diff":
      return text("diff");
    case "write_file":
      return marked("+", "content");
    case "replace_in_file":
      return marked("-", "old") + marked("+", "new");
    default:
      return undefined;
  }
}
