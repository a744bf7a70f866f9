import { dig, parseJson, resultsOf, type SearchBackend } from "./backend.js";

export const tavily: SearchBackend = {
  name: "Tavily",
  url: "https://api.tavily.com",
  request: ({ query, count, apiKey }) => ({
    path: "/search",
    body: { query, max_results: count },
    headers: Object.fromEntries([apiKey ? ["authorization", `Bearer ${apiKey}`] : ["x-tavily-access-mode", "keyless"]]),
  }),
  read: (body) => resultsOf(dig(parseJson(body), "results"), "title", "content"),
};
