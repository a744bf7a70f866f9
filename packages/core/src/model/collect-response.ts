import type { AssistantTurn, StreamChunk } from "./messages.js";

/** A whole response, with the opaque data that its vendor wants back. */
export type ModelResponse = AssistantTurn & { vendor?: unknown };

/** What vendors call a response that the model itself brought to an end. */
const WHOLE = /^(stop|tool_calls?|tool_use|function_call|end|end_turn|stop_sequence|eos|eos_token|completed?|normal)$/i;

export function emptyResponse(): ModelResponse {
  return { text: null, reasoning: null, toolCalls: [], usage: null, finishReason: null, vendor: undefined };
}

/** Adds one chunk of a stream to the response so far. */
export function addChunk(response: ModelResponse, chunk: StreamChunk): void {
  if (chunk.retry) Object.assign(response, emptyResponse());
  if (chunk.wasReasoning) Object.assign(response, { reasoning: response.text, text: null });
  if (chunk.reasoning) response.reasoning = (response.reasoning ?? "") + chunk.reasoning;
  if (chunk.content) response.text = (response.text ?? "") + chunk.content;
  response.toolCalls = chunk.toolCalls ?? response.toolCalls;
  response.usage = chunk.usage ?? response.usage;
  response.finishReason = chunk.finishReason ?? response.finishReason;
  response.vendor = chunk.vendor ?? response.vendor;
}

/** Reads a stream to its end. `onChunk` may throw to stop it. */
export async function collectResponse(
  stream: AsyncIterable<StreamChunk>,
  onChunk?: (chunk: StreamChunk) => void,
): Promise<ModelResponse> {
  const response = emptyResponse();
  for await (const chunk of stream) {
    onChunk?.(chunk);
    addChunk(response, chunk);
  }
  return response;
}

/** Ends the sentence "The response was cut …", unless the response is known to be whole. */
export function howCut({ finishReason }: ModelResponse): string | undefined {
  if (!finishReason || WHOLE.test(finishReason)) return undefined;
  if (finishReason === "length") return "at the model's output limit";
  if (finishReason === "content_filter") return "by the vendor's content filter";
  return `by the vendor (${finishReason.slice(0, 80)})`;
}
