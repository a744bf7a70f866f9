import type { Message, StreamChunk, ToolSchema } from "./messages.js";

/** How the model is asked to use its tools. A provider may drop what its endpoint does not support. */
export interface CallSteering {
  /** The response has to be a call. */
  requireCall?: boolean;
  /** The response has one call at most. */
  oneCall?: boolean;
}

export interface ModelRequest extends CallSteering {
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
