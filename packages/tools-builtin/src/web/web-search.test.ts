import type { ToolContext, ToolResult } from "@zq/core";
import { createFetch } from "@zq/host";
import { expect, test } from "vitest";
import { listen } from "../../../../test/support/listen.js";
import type { SearchService } from "./search/search.js";
import { createWebSearchTool } from "./web-search.js";

const KEY = "key-for-the-test";
const PAGE = "https://example.test/a?b=1";
const FOUND = `1. Tea & cake\n${PAGE}\nHot tea, daily.`;
const [title, snippet] = ["Tea & cake", "Hot tea,\n daily."];
const DUCK = `<div class="result"><a class="result__a" href="//duckduckgo.com/l/?uddg=https%3A%2F%2Fduckduckgo.com%2Fy.js%3Fad">Ad</a>
  <a class="result__snippet">Buy</a></div><div class="result"><h2 class="result__title">
  <a rel="nofollow" class="result__a" href="//duckduckgo.com/l/?uddg=${encodeURIComponent(PAGE)}&amp;rut=1"><b>Tea</b> &amp; cake</a></h2>
  <a class="result__snippet" href="#">Hot <b>tea</b>, daily.</a></div>`;

/** Every request goes to a local server, whichever service it names. */
async function searchWith(service: SearchService | undefined, ...answers: [status: number, body: unknown][]) {
  const sent: string[] = [];
  const { url } = await listen((request, response, body) => {
    sent.push(`${request.method} ${request.url} ${body} ${JSON.stringify(request.headers)}`);
    const [status, answer] = answers.shift() ?? [500, "unexpected"];
    response
      .writeHead(status, { "retry-after": "7" })
      .end(typeof answer === "string" ? answer : JSON.stringify(answer));
  });
  const local = createFetch({ allowPrivate: true });
  const fetch = (address, init) => local(`${url}/${String(address).replace("https://", "")}`, init);
  const tool = createWebSearchTool(() => service);
  const result = await tool.execute({ query: "茶 & b", max_results: 2 }, { host: { fetch } } as ToolContext);
  return { sent, text: typeof result === "string" ? result : (result as ToolResult).content };
}

const QUERY = "q=%E8%8C%B6+%26+b";
test.each([
  ["duckduckgo", DUCK, `GET /html.duckduckgo.com/html/?${QUERY} `, ""],
  ["searxng", { results: [{ title, url: PAGE, content: snippet }] }, `GET /sx.test/search?${QUERY}&format=json`, ""],
  [
    "tavily",
    { results: [{ title, url: PAGE, content: snippet }] },
    'POST /api.tavily.com/search {"query":"茶 & b","max_results":2}',
    `"authorization":"Bearer ${KEY}"`,
  ],
  [
    "brave",
    { web: { results: [{ title, url: PAGE, description: "Hot <strong>tea</strong>, daily." }] } },
    `GET /api.search.brave.com/res/v1/web/search?${QUERY}&count=2`,
    `"x-subscription-token":"${KEY}"`,
  ],
  [
    "bocha",
    { code: 200, data: { webPages: { value: [{ name: title, url: PAGE, snippet }] } } },
    'POST /api.bocha.cn/v1/web-search {"query":"茶 & b","count":2,"summary":true}',
    `"authorization":"Bearer ${KEY}"`,
  ],
  [
    "deepseek",
    { results: [{ title, url: PAGE, summary: snippet }, { url: "javascript:void(0)" }, null] },
    'POST /api.deepseek.com/v1/tools/search {"query":"茶 & b","count":2}',
    `"authorization":"Bearer ${KEY}"`,
  ],
] as const)("speaks to %s", async (provider, answer, request, header) => {
  const url = provider === "searxng" ? "https://sx.test/" : undefined;
  const { sent, text } = await searchWith({ provider, url, apiKey: KEY }, [200, answer]);
  expect(text).toBe(FOUND);
  expect(sent[0]).toContain(request);
  expect(sent[0]).toContain(header);
  expect(sent[0].includes(KEY)).toBe(header !== "");
});

test("needs no key by default, and tries the next service when one refuses", async () => {
  const { sent, text } = await searchWith(undefined, [429, {}], [200, DUCK]);
  expect(sent[0]).toContain('"x-tavily-access-mode":"keyless"');
  expect(text).toBe(FOUND);
});

test.each([
  ["duckduckgo", 202, '<div class="anomaly-modal__title">', "CAPTCHA"],
  ["duckduckgo", 200, "<h1>Sign in to the Wi-Fi</h1>", "something other than results"],
  ["duckduckgo", 200, '<div class="no-results">No results.</div>', /^No results/],
  ["searxng", 403, "<h1>Forbidden</h1>", "search.formats"],
  ["searxng", 200, { results: [], unresponsive_engines: [["google", "CAPTCHA"]] }, "google: CAPTCHA"],
  ["tavily", 429, {}, "Try again in 7 s"],
  ["tavily", 401, { error: `${KEY} is wrong` }, 'Check the key. {"error":"[redacted] is wrong"}'],
  ["brave", 200, { type: "search" }, /^No results/],
  ["bocha", 200, { code: 403, msg: "no balance" }, "no balance"],
] as const)("tells a block from an empty result: %s %d %j", async (provider, status, answer, expected) => {
  const { text } = await searchWith({ provider, url: "https://sx.test", apiKey: KEY }, [status, answer]);
  expect(text).toMatch(expected);
});

test("says which setting is missing", async () => {
  expect((await searchWith({ provider: "brave" })).text).toContain('Brave needs "apiKey"');
  expect((await searchWith({ provider: "searxng" })).text).toContain('SearXNG needs "url"');
});
