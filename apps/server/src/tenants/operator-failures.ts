import { AgentError, type Provider } from "@zq/core";
import type { Logger } from "pino";

const ASK_THE_OPERATOR = "Ask the operator, whose log has the cause, or connect a model of your own.";
const FOR_TENANTS: Record<string, string> = {
  rate_limit: "The server's model is busy. Wait a little, then send a message to go on.",
  context_overflow: "The conversation does not fit the context window of the server's model. Start a new session.",
  not_found: "The server has no such model. Check the model's id, or ask the operator.",
  bad_request: `The server's model refused the request. ${ASK_THE_OPERATOR}`,
  bad_tool_call: "The server's model wrote a tool call that could not be read. Try again.",
};

/** A failure of the operator's model names its host and quotes its account's errors. That is for the log alone. */
export function forTenants(error: unknown, log: Logger): unknown {
  if (!AgentError.is(error)) return error;
  log.warn({ error: error.message }, "The operator's model failed");
  return new AgentError(error.code, FOR_TENANTS[error.code] ?? `The server's model failed. ${ASK_THE_OPERATOR}`);
}

/** The operator's model, with its failures and retries worded for tenants. */
export function sharedWithTenants(provider: Provider, log: Logger): Provider {
  return {
    contextWindow: (model) => provider.contextWindow?.(model),
    async *stream(request) {
      try {
        for await (const chunk of provider.stream(request)) {
          if (chunk.retry) log.warn({ error: chunk.retry.reason }, "The operator's model failed");
          yield chunk.retry
            ? { ...chunk, retry: { ...chunk.retry, reason: "The server's model did not answer. Trying again." } }
            : chunk;
        }
      } catch (error) {
        throw forTenants(error, log);
      }
    },
  };
}
