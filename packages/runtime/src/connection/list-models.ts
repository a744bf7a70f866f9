import type { ModelList } from "@zq/core/provider";
import type { ListModelsOptions } from "@zq/provider-openai";
import { type Connection, cleanConnection } from "./connection.js";
import { createProvider } from "./protocols.js";

/**
 * An endpoint's models, with what the catalogue knows of them. A known vendor that has no list gets the catalogue's.
 * Throws an `AgentError` if the endpoint cannot be reached or refuses the key.
 */
export async function listModels(options: ListModelsOptions & Pick<Connection, "protocol">): Promise<ModelList> {
  const { protocol, baseURL, apiKey, fetch = globalThis.fetch, signal } = options;
  const connection = cleanConnection({ protocol, baseURL: baseURL || undefined, apiKey });
  return createProvider({ ...connection, fetch }).listModels(signal);
}
