import { AgentError, redact } from "@zq/core";
import { readCapped, withDeadline } from "../download.js";
import type { SearchBackend, SearchResult } from "./backend.js";
import { bocha } from "./bocha.js";
import { brave } from "./brave.js";
import { deepseek } from "./deepseek.js";
import { duckduckgo } from "./duckduckgo.js";
import { searxng } from "./searxng.js";
import { tavily } from "./tavily.js";

const BACKENDS = { tavily, duckduckgo, searxng, brave, bocha, deepseek } satisfies Record<string, SearchBackend>;

export const SEARCH_PROVIDERS = Object.keys(BACKENDS) as readonly (keyof typeof BACKENDS)[];

export interface SearchService {
  provider: (typeof SEARCH_PROVIDERS)[number];
  /** The address of a SearXNG instance, or of a gateway to another service. */
  url?: string;
  apiKey?: string;
  /** The default is the session's, which refuses private addresses. */
  fetch?: typeof fetch;
}

/** Asks one service. Every failure is an `AgentError`, and none is ever given as an empty list. */
export function search(
  { provider, url, apiKey, fetch: get }: SearchService & Required<Pick<SearchService, "fetch">>,
  query: string,
  count: number,
  interrupt: AbortSignal | undefined,
): Promise<SearchResult[]> {
  const backend: SearchBackend = BACKENDS[provider];
  const { name } = backend;
  return withDeadline(name, interrupt, async (signal) => {
    const base = url ?? backend.url;
    const missing = !base ? "url" : backend.needsKey && !apiKey && "apiKey";
    if (!base || missing) throw new AgentError("bad_config", `${name} needs "${missing}" in the webSearch settings.`);
    const { length } = [...query];
    if (length > (backend.maxQueryLength ?? length)) {
      const cause = `${name} takes a query of at most ${backend.maxQueryLength} characters, and this has ${length}.`;
      throw new AgentError("search_failed", `${cause} Search for fewer words.`);
    }
    const { path, body, headers } = backend.request({ query, count, apiKey });
    const response = await get(base.replace(/\/+$/, "") + path, {
      signal,
      headers: { ...headers, ...(body && { "content-type": "application/json" }) },
      ...(body && { method: "POST", body: JSON.stringify(body) }),
    });
    const text = redact((await readCapped(response)).bytes.toString(), [apiKey ?? ""]);
    if (!response.ok) throw refusal(backend, response, text, apiKey !== undefined);
    const results = await backend.read(text);
    if (results) return results.filter((result) => /^https?:\/\//i.test(result.url)).slice(0, count);
    throw new AgentError("search_failed", `${name} sent something other than results, perhaps a block or login page.`);
  });
}

function refusal(
  { name, advice }: SearchBackend,
  { status, headers }: Response,
  body: string,
  keyed: boolean,
): AgentError {
  const wait = headers.get("retry-after");
  const usual: Record<number, string> = {
    401: keyed ? "Check the key." : "It wants a key.",
    402: "The account is out of credit.",
    403: keyed ? "Check the key and its credit." : "It has blocked the request.",
    429: `Its rate limit or quota is reached. Try again ${wait && /^\d+$/.test(wait) ? `in ${wait} s` : "later"}.`,
  };
  const said = body.trimStart().startsWith("<") ? "" : body.slice(0, 300).toWellFormed().replace(/\s+/g, " ");
  const next = advice?.[status] ?? usual[status] ?? "";
  return new AgentError("search_failed", [`${name} answered HTTP ${status}.`, next, said].filter(Boolean).join(" "));
}
