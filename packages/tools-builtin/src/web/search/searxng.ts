import { AgentError } from "@zq/core";
import { dig, parseJson, resultsOf, type SearchBackend } from "./backend.js";

export const searxng: SearchBackend = {
  name: "SearXNG",
  request: ({ query }) => ({ path: `/search?${new URLSearchParams({ q: query, format: "json" })}` }),
  read(body) {
    const json = parseJson(body);
    const results = resultsOf(dig(json, "results"), "title", "content");
    const failed = dig(json, "unresponsive_engines");
    if (results?.length !== 0 || !Array.isArray(failed) || failed.length === 0) return results;
    const engines = failed.map((engine: unknown) => [engine].flat().join(": ")).join(", ");
    throw new AgentError("blocked", `SearXNG's engines were blocked or did not answer (${engines.slice(0, 300)}).`);
  },
  advice: { 403: 'Its operator must add "json" to search.formats in settings.yml.' },
};
