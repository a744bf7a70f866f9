import type { Tool } from "@zq/core";
import { createFetch } from "@zq/host";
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
  /** The model connection's key, if it belongs to this URL. */
  keyFor(url: string): string | undefined;
  registerSecret(secret: string): void;
}

/** The `fetch` for addresses that the model chooses, and `web_search`, both as the settings are at each use. */
export function createWeb(config: AgentConfig, options: WebOptions): { fetch: typeof fetch; searchTool: Tool } {
  const { env, isolated, settings } = config;
  const allowed = settings.section("webFetch", parseWebFetchSettings);
  // A project must not choose where the user's queries and keys go.
  const configured = settings.section("webSearch", parseWebSearchSettings, { project: "never" });
  const guarded = createFetch({ env, allowPrivate: (url) => !isolated && (allowed.get()?.(url) ?? false) });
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
  return { fetch: options.fetch ?? guarded, searchTool: createWebSearchTool(chosen) };
}
