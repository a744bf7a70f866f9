import { dig, parseJson, resultsOf, type SearchBackend } from "./backend.js";

export const deepseek: SearchBackend = {
  name: "DeepSeek",
  url: "https://api.deepseek.com",
  needsKey: true,
  request: ({ query, count, apiKey }) => ({
    path: "/v1/tools/search",
    body: { query, count },
    headers: { authorization: `Bearer ${apiKey}` },
  }),
  read: (body) => resultsOf(dig(parseJson(body), "results"), "title", "summary"),
  advice: { 400: "A query has at most 128 characters there." },
};
