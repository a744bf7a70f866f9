import { AgentError, type ReasoningEffort } from "@zq/core";
import { cleanApiKey, typedURL } from "@zq/core/provider";
import { PROTOCOL_NAMES, PROTOCOLS, type ProtocolName } from "./protocols.js";

export const EFFORTS: readonly ReasoningEffort[] = ["low", "medium", "high"];

const MAX_MODEL_LENGTH = 256;

/** A model at an endpoint. */
export interface Connection {
  /** The default is `openai`, unless the base URL is Anthropic's or ends in `/messages`. */
  protocol?: ProtocolName;
  /** The default is that of the protocol's own vendor. */
  baseURL?: string;
  apiKey?: string;
  /** The default is `gpt-4o`, or at another known vendor one of its own. */
  model?: string;
  reasoningEffort?: ReasoningEffort;
}

export type CleanConnection = Connection & { baseURL: string };

/** A connection as typed or pasted, cleaned. Throws `invalid_url`, `invalid_key` or `invalid_model`, with a hint. */
export function cleanConnection(typed: Connection): Connection & { baseURL: string } {
  const { reasoningEffort } = typed;
  const model = cleanModel(typed.model);
  if (reasoningEffort !== undefined && !EFFORTS.includes(reasoningEffort)) {
    throw new AgentError("invalid_model", `The reasoning effort must be one of: ${EFFORTS.join(", ")}.`);
  }
  if (typed.protocol !== undefined && !PROTOCOL_NAMES.includes(typed.protocol)) {
    throw new AgentError("invalid_url", `The protocol must be one of: ${PROTOCOL_NAMES.join(", ")}.`);
  }
  const protocol = typed.protocol ?? protocolAt(typed.baseURL);
  const { cleanBaseURL, defaultURL } = PROTOCOLS[protocol ?? "openai"];
  const baseURL = cleanBaseURL(typed.baseURL ?? defaultURL);
  const apiKey = cleanApiKey(typed.apiKey ?? "") || undefined;
  return { ...(protocol && { protocol }), baseURL, apiKey, model, reasoningEffort };
}

export function cleanModel(typed: string | undefined): string | undefined {
  const model = typed?.trim() || undefined;
  if (model && (model.length > MAX_MODEL_LENGTH || /\p{Cc}/u.test(model))) {
    throw new AgentError("invalid_model", `A model's id is one line of at most ${MAX_MODEL_LENGTH} characters.`);
  }
  return model;
}

function protocolAt(baseURL: string | undefined): "anthropic" | undefined {
  if (baseURL === undefined) return undefined;
  const { url, path } = typedURL(baseURL);
  return url.host === "api.anthropic.com" || /\/messages$/i.test(path) ? "anthropic" : undefined;
}
