import type { Message, StreamChunk, ToolSchema } from "./messages.js";

export interface ModelRequest {
  /** Message objects are never changed once sent, so a provider may cache by their identity. */
  messages: readonly Message[];
  tools: readonly ToolSchema[];
  /** Overrides the provider's own model. */
  model?: string;
  signal?: AbortSignal;
  /** The bytes of one of the messages' `parts`, or undefined if the store no longer has them. */
  readBlob?(hash: string): Promise<Uint8Array | undefined>;
}

/** The port to a model. */
export interface Provider {
  /** Streams one response. Throws, preferably an `AgentError`, when the response is not complete. */
  stream(request: ModelRequest): AsyncIterable<StreamChunk>;
  /** A model's window in tokens. Without one, a conversation is compacted only when `stream` throws `context_overflow`. */
  contextWindow?(model?: string): number | undefined | Promise<number | undefined>;
}
