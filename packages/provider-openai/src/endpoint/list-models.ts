import {
  count,
  describeFailure,
  EndpointFailure,
  exchange,
  type Json,
  type ModelFetch,
  object,
  objects,
  parseJson,
  readText,
  string,
} from "@zq/core/provider";
import type { ModelPrice } from "../vendors/dialect.js";
import {
  authorization,
  cleanApiKey,
  cleanBaseURL,
  DEFAULT_BASE_URL,
  type Endpoint,
  routeURL,
  withVersion,
} from "./clean-endpoint.js";

const TIMEOUT_MS = 15_000;
const MAX_BYTES = 16_000_000;
const MAX_MODELS = 5000;
const NOT_FOR_CHAT = /embed|rerank|whisper|(^|-)tts|dall-e|moderation|gpt-image|transcribe|realtime|^sora/i;

/** A model, with whatever is known of it. */
export interface ModelDetails {
  id: string;
  contextWindow?: number;
  price?: ModelPrice;
  /** How many weights it has, if the endpoint says. */
  parameters?: number;
}

export interface ModelList {
  /** The base URL to keep: cleaned, and with `/v1` if the list was found only there. */
  baseURL: string;
  /** Sorted by id, without the models that cannot chat. Empty if the endpoint has no list. */
  models: ModelDetails[];
}

export interface ListModelsOptions extends Endpoint {
  fetch?: ModelFetch;
  signal?: AbortSignal;
}

/** Asks an endpoint for its models. Throws an `AgentError` if it cannot be reached or refuses the key. */
export async function listModels(options: ListModelsOptions): Promise<ModelList> {
  const { fetch = globalThis.fetch } = options;
  const typed = cleanBaseURL(options.baseURL || DEFAULT_BASE_URL);
  const apiKey = cleanApiKey(options.apiKey ?? "");
  const signal = AbortSignal.any([AbortSignal.timeout(TIMEOUT_MS), ...(options.signal ? [options.signal] : [])]);

  const headers = authorization(apiKey);

  async function get(url: string): Promise<unknown> {
    try {
      return parseJson(await readText(exchange({ fetch, url, headers, idleMs: TIMEOUT_MS * 2, signal }), MAX_BYTES));
    } catch (error) {
      options.signal?.throwIfAborted();
      const failure = signal.aborted ? new EndpointFailure("network", `no answer in ${TIMEOUT_MS / 1000} s`) : error;
      if (!(failure instanceof EndpointFailure)) throw failure;
      if (failure.code === "not_found" || failure.code === "bad_request" || failure.status === 501) return undefined;
      throw describeFailure(failure, { baseURL: typed, apiKey });
    }
  }

  for (const baseURL of new Set([typed, withVersion(typed) ?? typed])) {
    const body = await get(routeURL(baseURL, "/models"));
    if (!Array.isArray(body) && !("data" in object(body))) continue;
    const entries = objects(object(body).data ?? body).slice(0, MAX_MODELS);
    const models = entries.map(toModel).filter(({ id }) => id && !NOT_FOR_CHAT.test(id));
    const [only] = models;
    if (only && !only.contextWindow && entries.length === 1 && entries[0]?.owned_by === "llamacpp") {
      // Its list has the window that the model was trained for, and not the one that it is served with.
      const props = await get(routeURL(baseURL.replace(/\/v1(?=\?|$)/, ""), "/props")).catch(() => undefined);
      only.contextWindow = count(object(object(props).default_generation_settings).n_ctx) || undefined;
    }
    return { baseURL, models: models.sort((a, b) => (a.id < b.id ? -1 : 1)) };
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
  return {
    id: string(entry.id).replace(/\p{Cc}/gu, ""),
    ...(contextWindow && { contextWindow }),
    ...(parameters && { parameters }),
    ...(input !== undefined && output !== undefined && { price: { input, output, cacheRead, cacheWrite } }),
  };
}
