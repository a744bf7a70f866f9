import { AgentError } from "@zq/core";
import type { SearchBackend, SearchResult } from "./backend.js";

export const duckduckgo: SearchBackend = {
  name: "DuckDuckGo",
  url: "https://html.duckduckgo.com",
  request: ({ query }) => ({ path: `/html/?${new URLSearchParams({ q: query })}` }),
  async read(body) {
    const { htmlToMarkdown } = await import("@mdream/js");
    const results: SearchResult[] = [];
    const extraction: Record<string, (element: { textContent: string; attributes: Record<string, string> }) => void> = {
      ".result__a": ({ textContent, attributes }) => {
        results.push({ title: textContent, url: destination(attributes.href ?? ""), snippet: "" });
      },
      ".result__snippet": ({ textContent }) => void Object.assign(results.at(-1) ?? {}, { snippet: textContent }),
    };
    htmlToMarkdown(body, { plugins: { extraction } });
    if (results.length > 0) return results;
    // The challenge comes with the status 200 or 202.
    if (body.includes("anomaly-modal")) {
      throw new AgentError("blocked", "DuckDuckGo blocked the search with a CAPTCHA, which can last tens of minutes.");
    }
    return body.includes("no-results") ? [] : undefined;
  },
  advice: { 403: "It has blocked this address for now." },
};

/** Links go through a redirect. Those that stay with DuckDuckGo are advertisements. */
function destination(href: string): string {
  const base = "https://duckduckgo.com";
  const target = (URL.canParse(href, base) && new URL(href, base).searchParams.get("uddg")) || href;
  return /^(https?:)?\/\/duckduckgo\.com\/y\.js/.test(target) ? "" : target;
}
