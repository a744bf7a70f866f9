export type {
  AgentEvent,
  AgentRequest,
  Answer,
  Mode,
  NewPart,
  Part,
  Risk,
  Todo,
  TokenUsage,
  ToolCall,
  ToolResult,
  UserDecision,
} from "@zq/core";
export { ApiError } from "./api-error.js";
export { type Client, createClient } from "./create-client.js";
export type { StreamOptions } from "./follow-stream.js";
export type { ClientOptions } from "./transport.js";
export type * from "./types.js";
