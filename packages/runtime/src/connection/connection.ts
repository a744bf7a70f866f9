import { AgentError, type ReasoningEffort } from "@zq/core";
import { cleanApiKey, cleanBaseURL } from "@zq/provider-openai";

export const EFFORTS: readonly ReasoningEffort[] = ["low", "medium", "high"];

const MAX_MODEL_LENGTH = 256;

/** A model at an endpoint. */
export interface Connection {
  /** The default is OpenAI's. */
  baseURL?: string;
  apiKey?: string;
  /** The default is `gpt-4o`, or `deepseek-flash` at DeepSeek. */
  model?: string;
  reasoningEffort?: ReasoningEffort;
}

/** A connection as typed or pasted, cleaned. Throws `invalid_url`, `invalid_key` or `invalid_model`, with a hint. */
export function cleanConnection(typed: Connection): Connection & { baseURL: string } {
  const { reasoningEffort } = typed;
  const model = typed.model?.trim() || undefined;
  if (model && (model.length > MAX_MODEL_LENGTH || /\p{Cc}/u.test(model))) {
    throw new AgentError("invalid_model", `A model's id is one line of at most ${MAX_MODEL_LENGTH} characters.`);
  }
  if (reasoningEffort !== undefined && !EFFORTS.includes(reasoningEffort)) {
    throw new AgentError("invalid_model", `The reasoning effort must be one of: ${EFFORTS.join(", ")}.`);
  }
  const baseURL = cleanBaseURL(typed.baseURL ?? "https://api.openai.com/v1");
  return { baseURL, apiKey: cleanApiKey(typed.apiKey ?? "") || undefined, model, reasoningEffort };
}
