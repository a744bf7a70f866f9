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
  advice: {
    432: "The plan's searches are spent. Raise the plan, or set another service under webSearch.",
    433: "The pay-as-you-go limit is reached. Raise it, or set another service under webSearch.",
  },
};
