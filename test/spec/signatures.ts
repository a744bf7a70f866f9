// Compiled, never run. Our types may add optional members to what is written here, and may differ in no other way.
import * as core from "@zq/core";
import * as builtin from "@zq/tools-builtin";

type Args = Record<string, unknown>;
type Same<A, B> = [A, B] extends [B, A] ? true : false;
/** Each is accepted as the other, and ours lacks none of the optional members. */
type Fits<Ours, Declared> =
  Same<Ours, Declared> extends true ? (keyof Declared extends keyof Ours ? true : false) : false;
declare function holds<_ extends true>(): void;
declare function isA<Declared>(value: Declared): void;

holds<Fits<core.ToolCall, { id: string; name: string; arguments: Args }>>();
holds<Fits<core.TokenUsage, { input: number; output: number; cacheRead: number; cacheWrite: number }>>();
type Ending = { reasoning: string | null; finishReason: string | null; usage: core.TokenUsage | null };
holds<Fits<core.AssistantTurn, Ending & { text: string | null; toolCalls: core.ToolCall[] }>>();
holds<Fits<core.StreamChunk, Ending & { content: string | null; toolCalls: core.ToolCall[] | null }>>();
interface Message {
  taskId?: string;
  role: "system" | "user" | "assistant" | "tool" | "notice";
  content: string;
  source?: Args;
  _display?: string;
  ts?: number;
  reasoning?: string;
  usage?: Args;
  tool_call_id?: string;
  tool_call_name?: string;
  tool_calls?: { id: string; type: "function"; function: { name: string; arguments: string } }[];
  kind?: "error" | "interrupted" | "compacted" | "model_switch";
  text?: string;
}
holds<Fits<core.Message, Message>>();
holds<Same<core.ReasoningEffort, "low" | "medium" | "high">>();
holds<Fits<core.ToolSchema, { type: "function"; function: { name: string; description: string; parameters: Args } }>>();

const { READ, WRITE_LOCAL, EXEC, EXTERNAL } = core.RiskClass;
isA<["read", "write_local", "exec", "external"]>([`${READ}`, `${WRITE_LOCAL}`, `${EXEC}`, `${EXTERNAL}`]);
interface ToolMetadata {
  category: string;
  riskLevel: "low" | "medium" | "high";
  capabilities: string[];
  requiresApproval: boolean;
}
holds<Fits<core.ToolMetadata, ToolMetadata>>();
interface ToolSpec {
  name: string;
  schema: core.ToolSchema;
  func: (args: Args) => unknown;
  metadata: ToolMetadata;
  source?: string;
}
holds<Fits<core.ToolSpec, ToolSpec>>();

interface Tool {
  name: string;
  description: string;
  parameters: Args;
  execute(args: Args): Promise<ToolResult>;
  requireApproval?: boolean;
  sequential?: boolean;
}
holds<Fits<core.Tool, Tool>>();
interface ToolResult {
  success: boolean;
  content: string;
  severity?: "info" | "warning" | "error" | "critical";
  errorCode?: core.ToolErrorCode;
}
holds<Fits<core.ToolResult, ToolResult>>();
type ErrorCode =
  | "SUCCESS"
  | "UNKNOWN_TOOL"
  | "CIRCUIT_OPEN"
  | "EXECUTION_FAILURE"
  | "ARGUMENTS_PARSE_ERROR"
  | "TRUNCATED_OUTPUT"
  | "INTERNAL_ERROR"
  | "APPROVAL_DENIED"
  | "VALIDATION_ERROR";
holds<
  Same<
    { [Name in keyof typeof core.ToolErrorCode]: `${(typeof core.ToolErrorCode)[Name]}` },
    { [Name in ErrorCode]: Name }
  >
>();
isA<(content: string) => ToolResult>(core.toolSuccess);
isA<(code: core.ToolErrorCode, content: string) => ToolResult>(core.toolError);

interface ToolRegistry {
  register(tool: Tool): void;
  register(func: (args: Args) => unknown, metadata: ToolMetadata, schema?: core.ToolSchema, source?: string): ToolSpec;
  registerAll(tools: Tool[]): void;
  remove(name: string): boolean;
  has(name: string): boolean;
  disable(name: string): boolean;
  enable(name: string): boolean;
  isDisabled(name: string): boolean;
  schemas(): core.ToolSchema[];
  names(): string[];
  list(): ToolSpec[];
  get(name: string): ToolSpec | undefined;
  lookup(name: string): Tool | undefined;
  getAll(): Tool[];
  execute(name: string, args: Args): Promise<ToolResult>;
  forSubAgent(filter: ToolFilter): ToolRegistry;
}
isA<ToolRegistry>(new core.ToolRegistry());
isA<ToolRegistry & { registerAllBuiltinTools(): void }>(new builtin.ToolRegistry());

holds<Fits<core.CircuitBreakerConfig, { toolName: string; retryCount?: number }>>();
isA<new (config: core.CircuitBreakerConfig) => object>(core.CircuitBreaker);
const { CLOSED, HALF_OPEN, OPEN } = core.BreakerState;
isA<["closed", "half_open", "open"]>([`${CLOSED}`, `${HALF_OPEN}`, `${OPEN}`]);
interface BreakerStatus {
  toolName: string;
  state: core.BreakerState;
  failureCount: number;
  failureThreshold: number;
  available: boolean;
}
holds<Fits<core.BreakerStatus, BreakerStatus>>();

type ToolFilter = (tool: Tool) => boolean;
holds<Same<core.ToolFilter, ToolFilter>>();
isA<((...names: string[]) => ToolFilter)[]>([core.allowlist, core.denylist]);
isA<(regex: RegExp) => ToolFilter>(core.pattern);
isA<((...filters: ToolFilter[]) => ToolFilter)[]>([core.all, core.any]);
isA<(tools: Tool[], filter: ToolFilter) => Tool[]>(core.filterTools);

isA<(tool: Tool, args: Args) => core.ValidationResult>(core.validateToolArgs);
isA<new (maxSize?: number) => { truncate(output: string, toolName: string): string }>(core.ToolOutputTruncator);

interface ToolErrorTracker {
  recordFailure(toolName: string, args: object, error: string, retriesRemaining: number, breakerState?: string): string;
  recordRecovery(toolName: string, traceId: string, resolution?: string): void;
  recordAnalysis(traceId: string, analysis: string): void;
  getActiveTraceId(toolName: string): string | undefined;
  getActiveTraces(): { toolName: string; traceId: string }[];
  getAllSummaries(): core.ErrorTraceSummary[];
  generateMarkdownReport(): string;
  clear(): void;
}
isA<ToolErrorTracker>(new core.ToolErrorTracker());
isA<(error: string) => string>(core.categorizeError);

isA<Tool[]>(builtin.BUILTIN_TOOLS);
isA<string[]>(builtin.BUILTIN_TOOL_NAMES);
isA<(registry: core.ToolRegistry) => void>(builtin.registerAllBuiltinTools);
isA<Tool[]>([
  builtin.ReadFileTool,
  builtin.WriteFileTool,
  builtin.EditFileTool,
  builtin.GrepSearchTool,
  builtin.GlobSearchTool,
]);
isA<((...parts: never[]) => Tool)[]>([
  builtin.createSkillTool,
  builtin.createRememberTool,
  builtin.createRecallTool,
  builtin.createListSubagentsTool,
  builtin.createSpawnSubagentTool,
  builtin.createListErrorsTool,
]);
