import type { TokenUsage } from "@zq/core";

/** Text has about four bytes a token, so twice that means that much of the prompt was not read. */
const SUSPECT_BYTES_PER_TOKEN = 8;
const MIN_BYTES = 8000;
const MIN_WINDOW = 8000;

const ADVICE = {
  ollama: "the model may have missed the task. Raise OLLAMA_CONTEXT_LENGTH, and restart Ollama.",
  llamacpp:
    "the model's chat template probably leaves the tools out. Use a model that can call tools, or give llama-server a --chat-template-file.",
};

/** Ollama drops the oldest messages that do not fit, and its default window has hardly room for the tools. */
export function shortWindowWarning(model: string, window: number | undefined): string | undefined {
  if (!window || window >= MIN_WINDOW) return undefined;
  return `Ollama serves ${model} with a window of only ${window} tokens, so the conversation is compacted very often. Set OLLAMA_CONTEXT_LENGTH to 32768 or more, and restart Ollama.`;
}

/** Local servers drop parts of a request without a word. Their count of tokens gives it away. */
export function truncationWarning(
  server: keyof typeof ADVICE,
  sentBytes: number,
  usage: TokenUsage | null,
): string | undefined {
  if (!usage?.input || sentBytes < MIN_BYTES || sentBytes / usage.input < SUSPECT_BYTES_PER_TOKEN) return undefined;
  return `The server read only ${usage.input} of about ${Math.round(sentBytes / 4)} tokens, so ${ADVICE[server]}`;
}
