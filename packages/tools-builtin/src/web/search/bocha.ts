import { AgentError } from "@zq/core";
import { dig, parseJson, resultsOf, type SearchBackend } from "./backend.js";

export const bocha: SearchBackend = {
  name: "Bocha",
  url: "https://api.bocha.cn",
  needsKey: true,
  request: ({ query, count, apiKey }) => ({
    path: "/v1/web-search",
    body: { query, count, summary: true },
    headers: { authorization: `Bearer ${apiKey}` },
  }),
  read(body) {
    const json = parseJson(body);
    const code = Number(dig(json, "code") ?? 200);
    if (code !== 200) throw new AgentError("search_failed", `Bocha refused the search: ${body.slice(0, 300)}`);
    const list = dig(json, "data", "webPages", "value") ?? (dig(json, "data") ? [] : undefined);
    return resultsOf(list, "name", "summary", "snippet");
  },
};
