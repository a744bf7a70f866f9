import type { TokenUsage } from "@zq/core";

/** Text has about four bytes a token, so twice that means that much of the prompt was not read. */
const SUSPECT_BYTES_PER_TOKEN = 8;
const MIN_BYTES = 8000;

const ADVICE = {
  ollama:
    "the model may have missed the task. Raise OLLAMA_CONTEXT_LENGTH, and give the model the same contextWindow in the settings.",
  llamacpp:
    "the model's chat template probably leaves the tools out. Use a model that can call tools, or give llama-server a --chat-template-file.",
};

/** Local servers drop parts of a request without a word. Their count of tokens gives it away. */
export function truncationWarning(
  server: keyof typeof ADVICE,
  sentBytes: number,
  usage: TokenUsage | null,
): string | undefined {
  if (!usage?.input || sentBytes < MIN_BYTES || sentBytes / usage.input < SUSPECT_BYTES_PER_TOKEN) return undefined;
  return `The server read only ${usage.input} of about ${Math.round(sentBytes / 4)} tokens, so ${ADVICE[server]}`;
}
