import { dig, parseJson, resultsOf, type SearchBackend } from "./backend.js";

export const deepseek: SearchBackend = {
  name: "DeepSeek",
  url: "https://api.deepseek.com",
  needsKey: true,
  maxQueryLength: 128,
  request: ({ query, count, apiKey }) => ({
    path: "/v1/tools/search",
    body: { query, count },
    headers: { authorization: `Bearer ${apiKey}` },
  }),
  read: (body) => resultsOf(dig(parseJson(body), "results"), "title", "summary"),
};
