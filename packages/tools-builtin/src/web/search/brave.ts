import { dig, parseJson, resultsOf, type SearchBackend } from "./backend.js";

export const brave: SearchBackend = {
  name: "Brave",
  url: "https://api.search.brave.com",
  needsKey: true,
  request: ({ query, count, apiKey = "" }) => ({
    path: `/res/v1/web/search?${new URLSearchParams({ q: query, count: String(count) })}`,
    headers: { accept: "application/json", "x-subscription-token": apiKey },
  }),
  async read(body) {
    const json = parseJson(body);
    // Without results there is no `web`.
    const list = dig(json, "web", "results") ?? (dig(json, "type") === "search" ? [] : undefined);
    const { htmlToMarkdown } = await import("@mdream/js");
    return resultsOf(list, "title", "description")?.map((result) => ({
      ...result,
      snippet: htmlToMarkdown(result.snippet, { format: "text" }),
    }));
  },
};
