import type { ToolSchema } from "../model/messages.js";
import type { CallSite, ToolContext } from "./context.js";
import type { ToolResult } from "./result.js";

export enum RiskClass {
  READ = "read",
  WRITE_LOCAL = "write_local",
  EXEC = "exec",
  EXTERNAL = "external",
}

/** A `RiskClass` or its string value. */
export type Risk = `${RiskClass}`;

/** Something that a call would touch. A relative path starts from the workspace. */
export type Target =
  | { kind: "path"; path: string; write: boolean }
  /** It is read as bash, unless `shell` says otherwise, and starts in the workspace, unless `cwd` does. */
  | { kind: "command"; command: string; shell?: "powershell"; cwd?: string }
  | { kind: "url"; url: string };

export interface Tool {
  name: string;
  description: string;
  /** JSON Schema of the arguments. */
  parameters: Record<string, unknown>;
  /** `context` is missing when the tool is called outside a session. */
  execute(args: Record<string, unknown>, context?: ToolContext): Promise<ToolResult>;
  /** Asks in every mode but `auto`, even if the tool only reads. */
  requireApproval?: boolean;
  /** Never runs beside another call, even if it only reads. */
  sequential?: boolean;
  /** Its subagent may change things. It runs beside other calls of this tool, and beside no other. */
  delegates?: boolean;
  /** The default is `external`. A `read` tool may run beside others, and may run again after a crash. */
  risk?: Risk;
  /** What the call would touch, for permissions to judge. */
  targets?(args: Record<string, unknown>, site?: CallSite): Target[];
  /** What the call would do, for the approval card. A failed result ends the call without asking. */
  preview?(args: Record<string, unknown>, context?: ToolContext): Promise<ToolResult>;
  /** Mends the model's arguments before they are validated. */
  normalize?(args: Record<string, unknown>): Record<string, unknown>;
  /**
   * Checks a model's call for what the JSON Schema cannot, and throws to refuse it. `targets`, `preview` and `execute`
   * all get what it returns.
   */
  parse?(args: Record<string, unknown>, site: CallSite): Record<string, unknown> | Promise<Record<string, unknown>>;
}

export interface ToolMetadata {
  category: string;
  /** `low` is the risk `read`, `medium` is `write_local` and `high` is `exec`. */
  riskLevel: "low" | "medium" | "high";
  /** Makes up the description when no schema is given. */
  capabilities: string[];
  requiresApproval: boolean;
}

/** A registered tool, seen as a function with metadata. */
export interface ToolSpec {
  name: string;
  schema: ToolSchema;
  func: (args: Record<string, unknown>) => unknown;
  metadata: ToolMetadata;
  /** `internal`, `mcp:<server>`, `cli:command` and the like. */
  source?: string;
}

export function riskOf(tool: Tool): Risk {
  return tool.risk ?? "external";
}
