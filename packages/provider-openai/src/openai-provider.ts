import { AgentError, type ModelRequest, type Provider, type ReasoningEffort, type StreamChunk } from "@zq/core";
import { type EndpointFailure, exchange, type Json, type ModelFetch, withRetries } from "@zq/core/provider";
import { CHAT } from "./chat/chat-protocol.js";
import {
  authorization,
  cleanApiKey,
  cleanBaseURL,
  DEFAULT_BASE_URL,
  type Endpoint,
  routeURL,
  withVersion,
} from "./endpoint/clean-endpoint.js";
import { listModels, type ModelDetails, type ModelList } from "./endpoint/list-models.js";
import { ModelCatalog } from "./endpoint/model-catalog.js";
import { givenClientFetch, type OpenAIClient, ownClientFetch } from "./endpoint/sdk-fetch.js";
import { BodyEncoder } from "./request/body-encoder.js";
import { shortHash, wireName } from "./request/wire-names.js";
import { EventParser } from "./response/event-parser.js";
import { truncationWarning } from "./response/truncation-warning.js";
import { RESPONSES } from "./responses/responses-protocol.js";
import type { Dialect, ModelSettings } from "./vendors/dialect.js";
import { dialectFixes } from "./vendors/dialect-fixes.js";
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
  /** Your own `OpenAI` or `AzureOpenAI` client, in place of `apiKey`, `baseURL` and `fetch`. */
  client?: OpenAIClient;
  /** Sends the requests in place of the `openai` client, which is then never loaded. */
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
    checkConnection(options);
    const { client } = options;
    const baseURL = cleanBaseURL(client?.baseURL ?? (options.baseURL || DEFAULT_BASE_URL));
    const vendor = vendorAt(new URL(baseURL));
    this.#options = options;
    this.#baseURL = baseURL;
    this.#fallbackURL = vendor || client ? undefined : withVersion(baseURL);
    this.#apiKey = client ? (client.apiKey ?? "") : cleanApiKey(options.apiKey ?? "");
    this.#model = options.model?.trim() || (vendor?.defaultModel ?? "gpt-4o");
    this.#fetch = client ? givenClientFetch(client, baseURL) : (options.fetch ?? ownClientFetch());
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

  /** What the endpoint's own list says of a model. The list is read once. */
  async listed(model: string = this.#model): Promise<ModelDetails | undefined> {
    await this.#catalog.readList();
    return this.#catalog.listed(model);
  }

  stream(request: ModelRequest): AsyncGenerator<StreamChunk, void> {
    const { model = this.#model, signal } = request;
    const tried = new Set<string>();
    const baseURL = (): string => (tried.has("url") && this.#fallbackURL) || this.#baseURL;
    return withRetries(() => this.#attempt(request, model, baseURL()), {
      baseURL: this.#baseURL,
      apiKey: this.#apiKey,
      model,
      signal,
      maxRetries: this.#options.maxRetries,
      adapt: (failure) => this.#adapt(failure, model, tried),
    });
  }

  async *#attempt(request: ModelRequest, model: string, baseURL: string): AsyncGenerator<StreamChunk, void> {
    const { tools, signal } = request;
    const encoder = this.#encoder(model);
    const { protocol, target } = encoder;
    const body = await encoder.encode(request);
    const url = routeURL(baseURL, protocol.route);
    const idleMs = (target.dialect.idleTimeoutSeconds ?? 0) * 1000;
    const headers = authorization(this.#apiKey);
    const parser = new EventParser();
    const reader = protocol.reader(target, request.oneCall);
    let server: "ollama" | "llamacpp" | undefined = target.dialect.truncatesSilently ? "ollama" : undefined;
    function* chunksOf(events: Iterable<Json>): Generator<StreamChunk, void> {
      for (const event of events) {
        if (event.timings) server = "llamacpp";
        const chunk = reader.read(event);
        if (chunk) yield chunk;
      }
    }
    for await (const bytes of exchange({ fetch: this.#fetch, url, headers, body, idleMs, signal })) {
      for (const chunk of chunksOf(parser.feed(bytes))) yield chunk;
      if (parser.done || reader.enough) break;
    }
    for (const chunk of chunksOf(reader.enough ? [] : parser.end())) yield chunk;
    signal?.throwIfAborted();
    const last = reader.finish();
    for (const [index, call] of last.toolCalls?.entries() ?? []) {
      call.name = tools.find((tool) => wireName(tool.function.name) === call.name)?.function.name ?? call.name;
      const repeated = last.toolCalls?.findIndex(({ id }) => id === call.id) !== index;
      if (!call.id || repeated) call.id = `call_${shortHash(String(Math.random()))}`;
    }
    this.#baseURL = baseURL;
    this.#fallbackURL = undefined;
    const warning = server && !this.#warned ? truncationWarning(server, body.length, last.usage) : undefined;
    this.#warned ||= warning !== undefined;
    yield warning ? { ...last, warning } : last;
  }

  #encoder(model: string): BodyEncoder {
    const dialect = this.#catalog.dialect(model);
    let encoder = this.#encoders.get(dialect);
    if (!encoder) {
      const origin = shortHash(`${new URL(this.#baseURL).host} ${model}`);
      const protocol = dialect.api === "responses" ? RESPONSES : CHAT;
      encoder = new BodyEncoder(protocol, { model, origin, dialect, effort: this.#options.reasoningEffort });
      this.#encoders.set(dialect, encoder);
    }
    return encoder;
  }

  /** Learns from a refusal. True if the request is worth sending again at once; each remedy is `tried` once. */
  #adapt(failure: EndpointFailure, model: string, tried: Set<string>): boolean {
    const isNew = (remedy: string): boolean => {
      if (tried.has(remedy)) return false;
      tried.add(remedy);
      return true;
    };
    const { code, contextWindow } = failure;
    const believed = this.#catalog.dialect(model).contextWindow ?? Number.POSITIVE_INFINITY;
    if (code === "context_overflow" && contextWindow && contextWindow < believed) {
      this.#catalog.learn(model, { contextWindow });
    }
    if (code === "not_found" || code === "bad_response") return this.#fallbackURL !== undefined && isNew("url");
    if (code !== "bad_request") return false;
    const fixes = dialectFixes(failure, this.#catalog.dialect(model));
    return fixes.some((fix) => isNew(Object.keys(fix).join()) && this.#catalog.learn(model, fix));
  }
}

function checkConnection({ client, apiKey, baseURL, fetch }: OpenAIProviderOptions): void {
  if (client && (apiKey || baseURL || fetch)) {
    throw new AgentError("bad_config", "A client has its own apiKey, baseURL and fetch. Pass the client, or those.");
  }
  if (!client && !apiKey && !baseURL) {
    throw new AgentError("no_connection", "There is no API key. Pass apiKey, or the baseURL of a local server.");
  }
}
