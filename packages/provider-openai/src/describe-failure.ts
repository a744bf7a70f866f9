import { AgentError, errorMessage } from "@zq/core";
import { APIConnectionError, APIError } from "openai";

/** Turns whatever a request threw into one sentence and a next step. */
export function describeFailure(error: unknown, baseURL: string, model: string): AgentError {
  if (AgentError.is(error)) return error;
  const { host } = new URL(baseURL);
  const fail = (code: string, text: string): AgentError => new AgentError(code, text, { cause: error });
  if (error instanceof APIConnectionError) {
    return fail("network", `Could not reach ${host}. Check the base URL and that the server is running.`);
  }
  if (!(error instanceof APIError)) {
    return fail("bad_response", `The response from ${host} broke off (${errorMessage(error)}). Try again.`);
  }
  if (error.status === 401 || error.status === 403) {
    return fail("auth", `${host} refused the API key (${error.status}). Check the key and the base URL.`);
  }
  if (error.status === 404)
    return fail("not_found", `${host} has no model "${model}" here. Check it and the base URL.`);
  return fail("provider", `${host} answered with an error: ${error.message.slice(0, 300)}`);
}
