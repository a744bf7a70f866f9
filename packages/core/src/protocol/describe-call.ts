import type { CallLabel, ToolKind, ToolResult } from "./calls.js";
import { requestedChange, undescribedTool } from "./undescribed-tools.js";

/** The arguments that most often say what a call is about. */
const SUBJECTS = ["command", "pattern", "query", "url", "path", "file_path", "task", "question", "name"];
const PATCHED_FILE = /^(?:\*\*\* \w+ File: |\+\+\+ (?:b\/)?)(.+)$/gm;

export interface CallDescription {
  kind: ToolKind;
  /** What the call is about, such as its path or command. It may be empty, long or of several lines. */
  title: string;
  /** What it changed, once it has. */
  diff?: string;
  /** A card or the task list stands for this call, so it is left out. */
  hidden: boolean;
}

/** How to show a call. It takes a `CallItem`, a `tool_started` event or an approval request. */
export function describeCall(call: {
  name: string;
  arguments: Record<string, unknown>;
  label?: CallLabel;
  result?: ToolResult;
  request?: { kind: string };
}): CallDescription {
  const { name, arguments: args, result } = call;
  const label: CallLabel = call.label ?? undescribedTool(name);
  const asked = result?.success && !call.label ? requestedChange(name, args) : undefined;
  const hadCard = call.request !== undefined && call.request.kind !== "approval";
  return {
    kind: label.kind ?? "other",
    title: label.title ?? subjectOf(args),
    diff: result?.diff ?? (asked || undefined),
    hidden: Boolean(label.quiet) && (result?.success !== false || hadCard),
  };
}

function subjectOf(args: Record<string, unknown>): string {
  const patch = args.patch ?? args.diff;
  if (typeof patch === "string") return [...patch.matchAll(PATCHED_FILE)].map(([, path]) => path).join(", ");
  const candidates = [...SUBJECTS.map((name) => args[name]), ...Object.values(args)];
  return candidates.find((value) => typeof value === "string") ?? "";
}
