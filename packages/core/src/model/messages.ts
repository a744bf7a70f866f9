/** A call that the model asks for. */
export interface ToolCall {
  /** Ties the result to this call. Unique within a session. */
  id: string;
  name: string;
  arguments: Record<string, unknown>;
  /** What the model sent, when that was not a JSON object. `arguments` is then empty and the call never runs. */
  invalidArguments?: string;
  /** A key was taken out of `arguments` when they were stored. The call never runs from this copy. */
  redacted?: boolean;
}

/** Token counts in one shape for every vendor. */
export interface TokenUsage {
  /** All prompt tokens, cached ones included. */
  input: number;
  /** All generated tokens, reasoning included. */
  output: number;
  cacheRead: number;
  cacheWrite: number;
  /** In US dollars, of the responses whose price is known. Missing if none is. */
  cost?: number;
}

/** One whole response of the model. */
export interface AssistantTurn {
  text: string | null;
  toolCalls: ToolCall[];
  finishReason: string | null;
  reasoning: string | null;
  usage: TokenUsage | null;
}

/** One piece of a streamed response. */
export interface StreamChunk {
  /** New answer text. */
  content: string | null;
  /** New reasoning text. */
  reasoning: string | null;
  /** The complete calls, on the last chunk only. */
  toolCalls: ToolCall[] | null;
  usage: TokenUsage | null;
  /** Set on the last chunk only. */
  finishReason: string | null;
  /** JSON that the vendor wants back, such as signatures. It is stored and returned as `Message.vendor`. */
  vendor?: unknown;
  /** The provider starts over after this delay, and what it has streamed so far is void. */
  retry?: { attempt: number; delayMs: number; reason: string };
  /** What came as `content` before this chunk has turned out to be reasoning. */
  wasReasoning?: boolean;
  /** Something that the user should know. */
  warning?: string;
}

/** One message of a conversation. */
export interface Message {
  /** The turn that the message belongs to. */
  taskId?: string;
  /** A `notice` is for people and is never sent to a model. */
  role: "system" | "user" | "assistant" | "tool" | "notice";
  content: string;
  /** Where the message came from, for display. */
  source?: Record<string, unknown>;
  /** Text to show in place of `content`. */
  _display?: string;
  /** Milliseconds since the epoch. */
  ts?: number;
  reasoning?: string;
  usage?: Record<string, unknown>;
  tool_call_id?: string;
  tool_call_name?: string;
  tool_calls?: { id: string; type: "function"; function: { name: string; arguments: string } }[];
  /** The `ToolResult.images` of a tool message. */
  images?: { path: string; mimeType: string }[];
  /** What a notice is about. */
  kind?: "error" | "interrupted" | "compacted" | "model_switch";
  /** More detail for a notice. */
  text?: string;
  /** The `StreamChunk.vendor` of the response that made this message. */
  vendor?: unknown;
}

/** How hard the model should think. Providers map it to their vendor's setting. */
export type ReasoningEffort = "low" | "medium" | "high";

/** A tool as it is advertised to the model. */
export interface ToolSchema {
  type: "function";
  function: { name: string; description: string; parameters: Record<string, unknown> };
}
