import { AgentError, type ModelRequest, type Provider, type ReasoningEffort, type StreamChunk } from "@zq/core";
import {
  cleanApiKey,
  cleanBaseURL,
  DEFAULT_BASE_URL,
  type Endpoint,
  routeURL,
  withVersion,
} from "./endpoint/clean-endpoint.js";
import { exchange, type ModelFetch } from "./endpoint/exchange.js";
import { listModels, type ModelDetails, type ModelList } from "./endpoint/list-models.js";
import { ModelCatalog } from "./endpoint/model-catalog.js";
import { causeOf, describeFailure } from "./failures/describe-failure.js";
import { EndpointFailure } from "./failures/endpoint-failure.js";
import { lessonsOf } from "./failures/lessons.js";
import { describeWait, retryDelay } from "./failures/retry-delay.js";
import { BodyEncoder } from "./request/body-encoder.js";
import { EMPTY_CHUNK } from "./request/protocol.js";
import { shortHash, wireName } from "./request/wire-names.js";
import { readEvents } from "./response/read-events.js";
import { truncationWarning } from "./response/truncation-warning.js";
import type { Dialect, ModelSettings } from "./vendors/dialect.js";
import { vendorAt } from "./vendors/resolve-dialect.js";

export interface OpenAIProviderOptions extends Endpoint {
  /** The default is `gpt-4o`, or `deepseek-flash` at DeepSeek. */
  model?: string;
  /** The default is the vendor's. */
  reasoningEffort?: ReasoningEffort;
  /** Settings for a model, asked before each request. */
  models?(model: string): ModelSettings | undefined;
  /** Lowers the number of retries, which depends on the failure and is at most 8. */
  maxRetries?: number;
  /** The default is the global `fetch`. */
  fetch?: ModelFetch;
}

/** Streams responses from OpenAI or a compatible endpoint. */
export class OpenAIProvider implements Provider {
  readonly #options: OpenAIProviderOptions;
  readonly #apiKey: string;
  readonly #model: string;
  readonly #fetch: ModelFetch;
  readonly #catalog: ModelCatalog;
  readonly #encoders = new WeakMap<Dialect, BodyEncoder>();
  #baseURL: string;
  /** The base URL with `/v1`, until the given one has answered. */
  #fallbackURL: string | undefined;
  #warned = false;

  constructor(options: OpenAIProviderOptions) {
    if (!options.apiKey && !options.baseURL) {
      throw new AgentError("no_connection", "There is no API key. Pass apiKey, or the baseURL of a local server.");
    }
    const baseURL = cleanBaseURL(options.baseURL || DEFAULT_BASE_URL);
    const vendor = vendorAt(new URL(baseURL));
    this.#options = options;
    this.#baseURL = baseURL;
    this.#fallbackURL = vendor ? undefined : withVersion(baseURL);
    this.#apiKey = cleanApiKey(options.apiKey ?? "");
    this.#model = options.model?.trim() || (vendor?.defaultModel ?? "gpt-4o");
    this.#fetch = options.fetch ?? ((url, init) => fetch(url, init));
    const list = (): Promise<ModelList> => listModels({ baseURL, apiKey: this.#apiKey, fetch: this.#fetch });
    this.#catalog = new ModelCatalog(baseURL, (model) => options.models?.(model), list);
  }

  /** What is known of a model so far. */
  details(model: string = this.#model): ModelDetails {
    const { contextWindow, price } = this.#catalog.dialect(model);
    return { id: model, contextWindow, price };
  }

  /** Asks the endpoint's model list, once, if neither the settings nor a profile has the window. */
  async contextWindow(model: string = this.#model): Promise<number | undefined> {
    if (this.#catalog.dialect(model).contextWindow === undefined) await this.#catalog.readList();
    return this.#catalog.dialect(model).contextWindow;
  }

  async *stream(request: ModelRequest): AsyncGenerator<StreamChunk, void> {
    const { model = this.#model, signal } = request;
    const context = { baseURL: this.#baseURL, apiKey: this.#apiKey, model };
    const tried = new Set<string>();
    let retries = 0;
    for (;;) {
      const baseURL = this.#fallbackURL && tried.has("url") ? this.#fallbackURL : this.#baseURL;
      let streamed = false;
      try {
        for await (const chunk of this.#attempt(request, model, baseURL)) {
          streamed = true;
          yield chunk;
        }
        [this.#baseURL, this.#fallbackURL] = [baseURL, undefined];
        return;
      } catch (failure) {
        signal?.throwIfAborted();
        if (!(failure instanceof EndpointFailure)) throw failure;
        if (!streamed && this.#adapt(failure, model, tried)) continue;
        const delayMs = retryDelay(failure, ++retries, this.#options.maxRetries);
        if (delayMs === undefined) throw describeFailure(failure, context);
        const reason = `${causeOf(failure, context)} Trying again in ${describeWait(delayMs)}.`;
        yield { ...EMPTY_CHUNK, retry: { attempt: retries, delayMs, reason } };
        await process.getBuiltinModule("node:timers/promises").setTimeout(delayMs, undefined, { signal });
      }
    }
  }

  async *#attempt(request: ModelRequest, model: string, baseURL: string): AsyncGenerator<StreamChunk, void> {
    const { messages, tools, signal } = request;
    const encoder = this.#encoder(model);
    const { protocol, target } = encoder;
    const body = encoder.encode(messages, tools);
    const url = routeURL(baseURL, protocol.route);
    const idleMs = (target.dialect.idleTimeoutSeconds ?? 0) * 1000;
    const reader = protocol.reader(target);
    const bytes = exchange({ fetch: this.#fetch, url, apiKey: this.#apiKey, body, idleMs, signal });
    let server: "ollama" | "llamacpp" | undefined = target.dialect.truncatesSilently ? "ollama" : undefined;
    for await (const event of readEvents(bytes)) {
      if (event.timings) server = "llamacpp";
      const chunk = reader.read(event);
      if (chunk) yield chunk;
    }
    signal?.throwIfAborted();
    const last = reader.finish();
    for (const [index, call] of last.toolCalls?.entries() ?? []) {
      call.name = tools.find((tool) => wireName(tool.function.name) === call.name)?.function.name ?? call.name;
      const repeated = last.toolCalls?.findIndex(({ id }) => id === call.id) !== index;
      if (!call.id || repeated) call.id = `call_${shortHash(String(Math.random()))}`;
    }
    const warning = server && !this.#warned ? truncationWarning(server, body.length, last.usage) : undefined;
    this.#warned ||= warning !== undefined;
    yield warning ? { ...last, warning } : last;
  }

  #encoder(model: string): BodyEncoder {
    const dialect = this.#catalog.dialect(model);
    let encoder = this.#encoders.get(dialect);
    if (!encoder) {
      const origin = shortHash(`${new URL(this.#baseURL).host} ${model}`);
      encoder = new BodyEncoder({ model, origin, dialect, effort: this.#options.reasoningEffort });
      this.#encoders.set(dialect, encoder);
    }
    return encoder;
  }

  /** Learns from a refusal. True if the request is worth sending again at once; each remedy is `tried` once. */
  #adapt(failure: EndpointFailure, model: string, tried: Set<string>): boolean {
    const first = (remedy: string): boolean => !tried.has(remedy) && Boolean(tried.add(remedy));
    const { code, contextWindow } = failure;
    const believed = this.#catalog.dialect(model).contextWindow ?? Number.POSITIVE_INFINITY;
    if (code === "context_overflow" && contextWindow && contextWindow < believed)
      this.#catalog.learn(model, { contextWindow });
    if (code === "not_found" || code === "bad_response") return this.#fallbackURL !== undefined && first("url");
    if (code !== "bad_request") return false;
    return lessonsOf(failure, this.#catalog.dialect(model)).some(
      (lesson) => first(Object.keys(lesson).join()) && this.#catalog.learn(model, lesson),
    );
  }
}
