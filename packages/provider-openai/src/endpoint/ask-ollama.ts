import { AgentError } from "@zq/core";
import {
  askEndpoint,
  count,
  defined,
  type ModelFacts,
  type ModelFetch,
  object,
  objects,
  routeURL,
} from "@zq/core/provider";
import { authorization, withoutVersion } from "./clean-endpoint.js";

const LOAD_TIMEOUT_MS = 300_000;

/**
 * The window that Ollama serves a model with, which it says only of a loaded one. So this loads the model, as the next
 * request would. Undefined while the server is down.
 */
export async function askOllama(
  endpoint: { baseURL: string; apiKey: string; fetch: ModelFetch },
  model: string,
): Promise<ModelFacts | undefined> {
  const { baseURL, apiKey } = endpoint;
  const ask = askEndpoint({ ...endpoint, headers: authorization(baseURL, apiKey), timeoutMs: LOAD_TIMEOUT_MS });
  const api = (route: string, post?: object): Promise<unknown> =>
    ask(routeURL(withoutVersion(baseURL), `/api${route}`), post);
  try {
    const loaded = await api("/ps");
    if (!loaded) return {};
    let contextWindow = windowIn(loaded, model);
    if (!contextWindow) {
      await api("/generate", { model, stream: false });
      contextWindow = windowIn(await api("/ps"), model);
    }
    const { capabilities } = object(await api("/show", { model }));
    return defined({
      contextWindow,
      vision: Array.isArray(capabilities) ? capabilities.includes("vision") : undefined,
    });
  } catch (error) {
    return AgentError.is(error, "unreachable") ? undefined : {};
  }
}

function windowIn(loaded: unknown, model: string): number | undefined {
  const entry = objects(object(loaded).models).find(({ name }) => name === model || name === `${model}:latest`);
  return count(entry?.context_length) || undefined;
}
