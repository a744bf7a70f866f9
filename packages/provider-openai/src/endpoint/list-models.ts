import {
  askEndpoint,
  cleanApiKey,
  count,
  defined,
  type Json,
  type ModelDetails,
  type ModelFetch,
  type ModelList,
  object,
  objects,
  routeURL,
  string,
} from "@zq/core/provider";
import {
  authorization,
  cleanBaseURL,
  DEFAULT_BASE_URL,
  type Endpoint,
  withoutVersion,
  withVersion,
} from "./clean-endpoint.js";

const MAX_MODELS = 5000;
const NOT_FOR_CHAT = /embed|rerank|whisper|(^|-)tts|dall-e|moderation|gpt-image|transcribe|realtime|^sora/i;

export interface ListModelsOptions extends Endpoint {
  fetch?: ModelFetch;
  signal?: AbortSignal;
}

/** Asks an endpoint for its models. Throws an `AgentError` if it cannot be reached or refuses the key. */
export async function listModels(options: ListModelsOptions): Promise<ModelList> {
  const { baseURL, models } = await readList(options);
  return { baseURL, models };
}

/** The list, and whether it looks like Ollama's, which may be served on any port. */
export async function readList(options: ListModelsOptions): Promise<ModelList & { isOllama?: boolean }> {
  const { fetch = globalThis.fetch } = options;
  const typed = cleanBaseURL(options.baseURL || DEFAULT_BASE_URL);
  const apiKey = cleanApiKey(options.apiKey ?? "");
  const headers = authorization(typed, apiKey);
  const get = askEndpoint({ fetch, headers, baseURL: typed, apiKey, signal: options.signal });

  for (const baseURL of new Set([typed, withVersion(typed) ?? typed])) {
    const body = await get(routeURL(baseURL, "/models"));
    if (!Array.isArray(body) && !("data" in object(body))) continue;
    const entries = objects(object(body).data ?? body).slice(0, MAX_MODELS);
    const models = entries.map(toModel).filter(({ id }) => id && !NOT_FOR_CHAT.test(id));
    const [only] = models;
    if (only && !only.contextWindow && entries.length === 1 && entries[0]?.owned_by === "llamacpp") {
      // Its list has the window that the model was trained for, and not the one that it is served with.
      const props = await get(routeURL(withoutVersion(baseURL), "/props")).catch(() => undefined);
      only.contextWindow = count(object(object(props).default_generation_settings).n_ctx) || undefined;
    }
    const isOllama = entries.some(({ owned_by: owner }) => owner === "library");
    return { baseURL, isOllama, models: models.sort((a, b) => (a.id < b.id ? -1 : 1)) };
  }
  return { baseURL: typed, models: [] };
}

function toModel(entry: Json): ModelDetails {
  const { context_length, context_window, max_model_len, max_context_length, meta, pricing } = entry;
  const contextWindow = count(context_length, context_window, max_model_len, max_context_length, object(meta).n_ctx);
  // OpenRouter gives dollars for one token, as text.
  const [input, output, cacheRead, cacheWrite] = ["prompt", "completion", "input_cache_read", "input_cache_write"].map(
    (name) => count(Number((Number.parseFloat(string(object(pricing)[name])) * 1e6).toPrecision(10))),
  );
  const parameters = count(object(meta).n_params);
  const inputs = object(entry.architecture).input_modalities;
  const takes = (kind: string): boolean | undefined => (Array.isArray(inputs) ? inputs.includes(kind) : undefined);
  return {
    id: string(entry.id).replace(/\p{Cc}/gu, ""),
    ...(contextWindow && { contextWindow }),
    ...defined({
      vision: takes("image"),
      pdf: takes("file"),
      outputLimit: count(object(entry.top_provider).max_completion_tokens),
    }),
    ...(parameters && { parameters }),
    ...(input !== undefined && output !== undefined && { price: { input, output, cacheRead, cacheWrite } }),
  };
}
