import type { LookupFunction } from "node:net";
import type { Tool } from "@zq/core";
import { createFetch, isLocalAddress, refusesAddress } from "@zq/host";
import { createWebSearchTool, type SearchService } from "@zq/tools-builtin";
import type { AgentConfig } from "../config/load-config.js";
import { parseWebFetchSettings, parseWebSearchSettings } from "./web-settings.js";

/** Without settings, the first of these that is set picks the service. */
const KEY_VARIABLES = [
  ["tavily", "TAVILY_API_KEY"],
  ["brave", "BRAVE_API_KEY"],
  ["bocha", "BOCHA_API_KEY"],
] as const;

export interface WebOptions {
  /** Replaces ours, and with it the `webFetch` settings. */
  fetch?: typeof fetch;
  approveLocalAddresses?: boolean;
  /** The model connection's key, if it belongs to this URL. */
  keyFor(url: string): string | undefined;
  registerSecret(secret: string): void;
}

export interface Web {
  fetch: typeof fetch;
  /** Whether this address is refused unless the user approves the call that names it. */
  needsApproval(url: URL): boolean;
  fetchOnApproval(url: URL): typeof fetch | undefined;
  searchTool: Tool;
}

/** `app.localhost` is this machine, whatever a name server says. */
const loopback: LookupFunction = (_, { all }, done) => {
  const addresses = [
    { address: "127.0.0.1", family: 4 },
    { address: "::1", family: 6 },
  ];
  process.nextTick(done, null, all ? addresses : "127.0.0.1", 4);
};

/** The `fetch` for addresses that the model chooses, and `web_search`, both as the settings are at each use. */
export function createWeb(config: AgentConfig, options: WebOptions): Web {
  const { env, isolated, settings } = config;
  const allowed = settings.section("webFetch", parseWebFetchSettings);
  // A project must not choose where the user's queries and keys go.
  const configured = settings.section("webSearch", parseWebSearchSettings, { project: "never" });
  const listed = (url: URL): boolean => !isolated && (allowed.get()?.(url) ?? false);
  const guarded = createFetch({ env, allowPrivate: listed });
  const approvable = Boolean(options.approveLocalAddresses) && !isolated && !options.fetch;
  const needsApproval = (url: URL): boolean => approvable && isLocalAddress(url) && refusesAddress(guarded, url);
  const admitting = ({ origin, hostname }: URL): typeof fetch =>
    createFetch({
      env,
      allowPrivate: (url) => url.origin === origin || listed(url),
      lookup: (host, ...rest) =>
        (host === hostname ? loopback : process.getBuiltinModule("node:dns").lookup)(host, ...rest),
    });
  // The user named this address, and a SearXNG of one's own is usually a private one.
  const named = options.fetch ?? createFetch({ env, allowPrivate: !isolated });

  const chosen = (): SearchService | undefined => {
    const keys = new Map<string, string>();
    for (const [provider, name] of KEY_VARIABLES) if (env[name]?.trim()) keys.set(provider, env[name].trim());
    const given = configured.get();
    const provider = given?.provider ?? KEY_VARIABLES.find(([name]) => keys.has(name))?.[0];
    if (!provider) return undefined;
    const chatKey = provider === "deepseek" ? options.keyFor(given?.url ?? "https://api.deepseek.com") : undefined;
    const apiKey = given?.apiKey ?? keys.get(provider) ?? chatKey;
    if (apiKey) options.registerSecret(apiKey);
    return { provider, url: given?.url, apiKey, fetch: given?.url ? named : undefined };
  };
  // The key has to be known before the first process starts.
  chosen();
  return {
    fetch: options.fetch ?? guarded,
    needsApproval,
    fetchOnApproval: (url) => (needsApproval(url) ? admitting(url) : undefined),
    searchTool: createWebSearchTool(chosen),
  };
}
