import { AgentError, type Provider, type ReasoningEffort } from "@zq/core";
import { createLightFetch } from "@zq/host";
import { listModels, type ModelFetch, type ModelList, type ModelPrice, OpenAIProvider } from "@zq/provider-openai";
import type { AgentConfig } from "../config/load-config.js";
import { createSecretBox } from "../secrets/secret-box.js";
import { type Connection, cleanConnection } from "./connection.js";
import { environmentConnection } from "./environment-connection.js";
import { isSmallModel } from "./is-small-model.js";
import { modelSettings } from "./model-settings.js";
import { CONNECTION_PRESETS, type ConnectionPreset } from "./presets.js";
import { SavedConnection } from "./saved-connection.js";

export interface ConnectionOptions {
  /** A model of your own, in place of any connection. */
  provider?: Provider;
  /**
   * The only connection: nothing saved, no variable and no `.env` is read. A function is asked before each request, and
   * may give none. The default is what `connection.save` stored, or else the environment, or else `.env`.
   */
  connection?: Connection | (() => Connection | undefined);
  /**
   * Reaches the model's endpoint. The default honours the proxy variables, and allows private addresses unless the
   * agent is `isolated`. With `connection`, it can also be chosen for each connection.
   */
  modelFetch?: ModelFetch | { for(connection: Connection): ModelFetch };
  /** With `connection`: stands between the agent and each connection's model, as to reword its failures. */
  wrapProvider?(provider: Provider, connection: Connection): Provider;
}

/** The connection in use, without its key. */
export interface ConnectionInfo {
  source: "option" | "saved" | "environment" | ".env";
  /** Both are empty for a `provider` of your own. */
  baseURL: string;
  model: string;
  reasoningEffort?: ReasoningEffort;
  hasKey: boolean;
  contextWindow?: number;
  price?: ModelPrice;
}

/** An agent's way to its model. A change reaches the next request of every session. */
export interface AgentConnection {
  readonly presets: readonly ConnectionPreset[];
  /** Undefined if there is none that can be used. `model` asks about another model, such as a session's own. */
  current(model?: string): ConnectionInfo | undefined;
  /** Like `current`, but throws `no_connection`, or the reason why the one that is set cannot be used. */
  require(model?: string): ConnectionInfo;
  /** Like `require`, after asking the endpoint's list for a window that is not known yet. */
  describe(model?: string): Promise<ConnectionInfo>;
  /** The default is the current endpoint. Without `apiKey`, the saved key is used if the base URL is the same. */
  listModels(endpoint?: Pick<Connection, "baseURL" | "apiKey">, signal?: AbortSignal): Promise<ModelList>;
  /** Stores it for every workspace, the key encrypted. Without `apiKey`, the saved key stays if the base URL does. */
  save(connection: Connection): Promise<ConnectionInfo>;
  /** Falls back to the environment. False if nothing was saved. */
  remove(): Promise<boolean>;
  /** The key of the current connection, if that is at this URL's origin. For a vendor's other services. */
  keyFor(url: string): string | undefined;
}

interface ConnectionFeature {
  connection: AgentConnection;
  provider: Provider;
  /** Whether a model gets the profile for small ones. The default model is the connection's. */
  isSmall(model?: string): Promise<boolean>;
  /** Every key that has been seen, in use or not. */
  keys(): string[];
}

interface OpenConnection {
  connection: Connection;
  provider: OpenAIProvider;
  wrapped: Provider;
}

export function createConnection(config: AgentConfig, options: ConnectionOptions, dataDir: string): ConnectionFeature {
  const { env, isolated } = config;
  const { provider: own, modelFetch = createLightFetch({ allowPrivate: !isolated, env }) } = options;
  const fetchFor = (chosen: Connection): ModelFetch => ("for" in modelFetch ? modelFetch.for(chosen) : modelFetch);
  const given = options.connection ?? (isolated ? () => undefined : undefined);
  const saved = given ? undefined : new SavedConnection(config.configDir, createSecretBox({ dataDir, env }));
  const environment = given ? undefined : environmentConnection(config.workspace, env);
  const models = modelSettings(config);
  const keys = new Set(environment?.keys);
  let active: (OpenConnection & { identity: string }) | undefined;

  function choose(): [ConnectionInfo["source"], Connection] {
    const option = typeof given === "function" ? given() : given;
    if (option) return ["option", option];
    if (given) throw new AgentError("no_connection", "No model is connected. Connect one, then send a message.");
    const stored = saved?.read();
    if (stored) return ["saved", stored];
    if (environment?.warning) config.warnings.add(environment.warning);
    if (environment?.source && environment.connection) return [environment.source, environment.connection];
    const none = "No model is connected. Run /connect in zqagent, or set OPENAI_API_KEY in the environment or in .env.";
    throw environment?.problem ?? new AgentError("no_connection", none);
  }

  function open(): OpenConnection & { source: ConnectionInfo["source"] } {
    const [source, chosen] = choose();
    const identity = JSON.stringify(chosen);
    if (active?.identity !== identity) {
      const connection = cleanConnection(chosen);
      keys.add(connection.apiKey ?? "");
      const provider = new OpenAIProvider({ ...connection, fetch: fetchFor(chosen), models });
      const wrapped = options.wrapProvider?.(provider, chosen) ?? provider;
      active = { identity, connection, provider, wrapped };
    }
    return { source, ...active };
  }

  function info(model?: string): ConnectionInfo {
    if (own) return { source: "option", baseURL: "", model: model ?? "", hasKey: false };
    const { source, connection, provider } = open();
    const { id, ...details } = provider.details(model || undefined);
    const { baseURL = "", apiKey, reasoningEffort } = connection;
    return { source, baseURL, model: id, reasoningEffort, hasKey: Boolean(apiKey), ...details };
  }

  async function isSmall(model?: string): Promise<boolean> {
    const opened = own ? undefined : orNone(open);
    const id = model || orNone(() => opened?.provider.details().id) || "";
    const { profile } = models(id);
    if (profile || !opened) return profile === "small";
    return isSmallModel(opened.provider, opened.connection.baseURL ?? "", id);
  }

  function withSavedKey(typed: Connection): Connection & { baseURL: string } {
    const clean = cleanConnection(typed);
    const stored = typed.apiKey === undefined ? orNone(() => saved?.read()) : undefined;
    return stored?.baseURL === clean.baseURL ? { ...clean, apiKey: stored.apiKey } : clean;
  }

  function store(): SavedConnection {
    if (saved && !own) return saved;
    throw new AgentError(
      "fixed_connection",
      "This agent's model was set by the program that runs it. Change it there.",
    );
  }

  const connection: AgentConnection = {
    presets: CONNECTION_PRESETS,
    current: (model) => orNone(() => info(model)),
    require: info,
    async describe(model) {
      if (!own) await open().provider.contextWindow(model || undefined);
      return info(model);
    },
    async listModels(endpoint, signal) {
      const fetch = fetchFor(endpoint ?? choose()[1]);
      return listModels({ ...(endpoint ? withSavedKey(endpoint) : open().connection), fetch, signal });
    },
    async save(typed) {
      await store().write(withSavedKey(typed));
      return info();
    },
    remove: async () => store().remove(),
    keyFor(url) {
      const { baseURL, apiKey } = orNone(open)?.connection ?? {};
      return baseURL && new URL(baseURL).origin === new URL(url).origin ? apiKey : undefined;
    },
  };
  // The key has to be known before the first message is stored.
  if (!own) orNone(open);
  const provider: Provider = own ?? {
    stream: (request) => open().wrapped.stream(request),
    contextWindow: (model) => open().wrapped.contextWindow?.(model),
  };
  return { connection, provider, isSmall, keys: () => [...keys] };
}

function orNone<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch (error) {
    if (AgentError.is(error)) return undefined;
    throw error;
  }
}
