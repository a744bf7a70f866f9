import type { TokenUsage } from "@zq/core";
import type { Target } from "../request/protocol.js";

/** Text has about four bytes a token, so twice that means that much of the prompt was not read. */
const SUSPECT_BYTES_PER_TOKEN = 8;
const MIN_BYTES = 16_000;

export function truncationWarning(
  { dialect }: Target,
  sentBytes: number,
  usage: TokenUsage | null,
): string | undefined {
  if (!dialect.truncatesSilently || !usage?.input || sentBytes < MIN_BYTES) return undefined;
  if (sentBytes / usage.input < SUSPECT_BYTES_PER_TOKEN) return undefined;
  return (
    `The server read only ${usage.input} of about ${Math.round(sentBytes / 4)} tokens, so the model may have missed ` +
    "the task. Raise OLLAMA_CONTEXT_LENGTH, and give the model the same contextWindow in the settings."
  );
}
