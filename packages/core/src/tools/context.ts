import type { Root } from "../policy/settings.js";
import type { Answer, RequestBody } from "../requests/request.js";
import type { ToolErrorTracker } from "./error-tracker.js";
import type { ToolFilter } from "./filters.js";
import type { ToolHost } from "./host.js";
import type { ToolResult } from "./result.js";

export interface RequestOptions {
  /** Tells this call's requests apart when it runs again. The default is their order. */
  key?: string;
  /** How long a tool with side effects waits. The default is ten minutes. */
  timeoutMs?: number;
}

export interface SubagentTask {
  /** Shown with the subagent's requests. */
  name: string;
  task: string;
  systemPrompt: string;
  /** Which of the session's tools it gets. */
  filter: ToolFilter;
  model?: string;
  /** The default is 50. */
  maxIterations?: number;
}

/** What is known of a model's call before it is allowed to run. */
export type CallSite = Pick<ToolContext, "sessionId" | "workspace" | "host">;

/** The session around a call. */
export interface ToolContext {
  /** Fires on an interrupt. Return promptly, with the output so far. */
  signal: AbortSignal;
  sessionId: string;
  callId: string;
  /** Grows with each model response. The model has seen the results of earlier steps, and none of this one's. */
  step?: number;
  /** Where relative paths start. */
  workspace?: string;
  /** Every folder that the call may use, the workspace included. */
  roots: readonly Root[];
  /** Whether a deny rule covers this absolute path. A tool that walks a folder must leave such files out. */
  hidden?(path: string): boolean;
  /** The text as the model would be shown it, with `[redacted]` for each key that the session holds. */
  redact?(text: string): string;
  /** The most bytes of a result that reach the model. A tool that can page should stop below it. */
  outputLimit?(): Promise<number>;
  host: ToolHost;
  /** JSON values that outlive the call. They are journalled with its result, so keep them small and free of secrets. */
  data: { get(key: string): unknown; set(key: string, value: unknown): void };
  /** The session's chains of tool failures. */
  errors: ToolErrorTracker;
  /** Shows live output. It is not stored. */
  progress(text: string): void;
  /**
   * Asks the user. A `read` tool is dropped here and run again from its start once there is an answer, perhaps in
   * another process; this then returns that answer. Any other tool must not run twice, so it waits, with a deadline.
   */
  request(body: RequestBody, options?: RequestOptions): Promise<Answer>;
  /** Runs a subagent with its own journal, under this session's permissions and budget. At most once in a call. */
  runSubagent(task: SubagentTask): Promise<ToolResult>;
}
