export { AgentError, errorMessage } from "./agent-error.js";
export { type Command, commandEntries, MAX_MESSAGE_LENGTH } from "./engine/commands.js";
export { type AgentEvent, entryToEvent, TODOS_KEY, type Todo } from "./engine/events.js";
export type { Extension, HookContext, TurnEngineOptions } from "./engine/options.js";
export { TurnEngine } from "./engine/turn-engine.js";
export type { JournalEntry, TurnStatus } from "./journal/entry.js";
export { entryProblem } from "./journal/entry-problem.js";
export { foldJournal } from "./journal/fold.js";
export { type Journal, journalConflict, MemoryJournal } from "./journal/journal.js";
export { redact } from "./journal/redact.js";
export type { SessionState } from "./journal/state.js";
export type {
  AssistantTurn,
  Message,
  ReasoningEffort,
  StreamChunk,
  TokenUsage,
  ToolCall,
  ToolSchema,
} from "./model/messages.js";
export { parseToolCall } from "./model/parse-tool-call.js";
export type { ModelRequest, Provider } from "./model/provider.js";
export type { Authorizer, CallToJudge, Decision } from "./policy/authorizer.js";
export { globAlternatives, globMatcher } from "./policy/glob.js";
export { MODES, type Mode, type Root, type SessionSettings } from "./policy/settings.js";
export {
  type AgentRequest,
  type Answer,
  isAllowed,
  type RequestBody,
  sessionOfRequest,
  type UserDecision,
} from "./requests/request.js";
export { categorizeError, type ErrorCategory } from "./tools/categorize-error.js";
export {
  BreakerState,
  type BreakerStatus,
  CircuitBreaker,
  type CircuitBreakerConfig,
} from "./tools/circuit-breaker.js";
export type { CallSite, RequestOptions, SubagentTask, ToolContext } from "./tools/context.js";
export { defineTool, type StandardSchema, type ToolDefinition } from "./tools/define-tool.js";
export { ErrorNotebook, type ErrorNotebookOptions } from "./tools/error-notebook.js";
export { type ErrorTraceSummary, ToolErrorTracker } from "./tools/error-tracker.js";
export { all, allowlist, any, denylist, filterTools, pattern, type ToolFilter } from "./tools/filters.js";
export type { HostProcess, ProcessExit, ProcessSpec, Spawn, Spill, ToolHost } from "./tools/host.js";
export { matchesName } from "./tools/matches-name.js";
export type { Note, NoteStore } from "./tools/note-store.js";
export { ToolOutputTruncator } from "./tools/output-truncator.js";
export { ToolErrorCode, type ToolResult, toolError, toolSuccess } from "./tools/result.js";
export {
  type Risk,
  RiskClass,
  riskOf,
  type Target,
  type Tool,
  type ToolMetadata,
  type ToolSpec,
} from "./tools/tool.js";
export { defineToolPack, type ToolPack } from "./tools/tool-pack.js";
export { ToolRegistry } from "./tools/tool-registry.js";
export { type ValidationResult, validateToolArgs } from "./tools/validate-tool-args.js";
