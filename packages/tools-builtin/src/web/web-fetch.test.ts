import { gzipSync } from "node:zlib";
import type { ToolContext, ToolResult } from "@zq/core";
import { createFetch } from "@zq/host";
import { afterEach, expect, test, vi } from "vitest";
import { listen, resolver } from "../../../../test/support/listen.js";
import { WebFetchTool } from "./web-fetch.js";

afterEach(() => vi.useRealTimers());

const host = { fetch: createFetch({ allowPrivate: true }) };

async function get(url: string, args = {}, context: Partial<ToolContext> = { host }) {
  const result = await WebFetchTool.execute({ url, ...args }, context as ToolContext);
  return typeof result === "string" ? result : (result as ToolResult).content;
}

function serve(type: string | undefined, body: string | Buffer, status = 200, headers = {}) {
  return listen((_, response) =>
    response.writeHead(status, { ...(type && { "content-type": type }), ...headers }).end(body),
  );
}

test("turns a page into Markdown, with whole links and without its furniture", async () => {
  const { url } = await serve(
    "text/html",
    `<!doctype html><title>Guide</title><style>p{}</style><nav><a href="/">Menu</a></nav><h1>Set-up &amp; use</h1>
    <p>See <a href="../api">the API</a>.<img alt="logo" src="data:image/png;base64,${"A".repeat(500)}">
    <pre><code class="language-js">if (a &lt; b)\n  run();</code></pre><p hidden>Unseen</p>
    <table><tr><th>Key<th>Value<tr><td>a<td>1</table><script>alert("</p>")</script>`,
  );
  const text = await get(`${url}/docs/guide/start`);
  expect(text).toContain("# Set-up & use");
  expect(text).toContain(`[the API](${url}/docs/api)`);
  expect(text).toContain("```js\nif (a < b)\n  run();\n```");
  expect(text).toContain("| Key | Value |\n| --- | --- |\n| a | 1 |");
  expect(text).not.toMatch(/Menu|alert|p\{\}|Unseen|AAAA/);
});

const hex = (bytes: string) => Buffer.from(bytes, "hex");
const GBK = "d5e2cac7d2bbb8f6d6d0cec4cdf8d2b3a3acced2c3c7b5c4b2e2cad4";
test.each([
  ["text/html; charset=GBK", hex(GBK), "这是一个中文网页"],
  ["text/html", Buffer.concat([Buffer.from('<meta charset="shift_jis"><p>'), hex("93fa967b")]), "日本"],
  ["text/html; charset=nonsense", Buffer.from("<p>é😀"), "é😀"],
  ["text/plain; charset=iso-8859-1", hex("93e99480"), "“é”€"],
  ["text/plain; charset=utf-8", Buffer.from("\ufeff中", "utf16le"), "中"],
  ["text/plain", hex(GBK.repeat(5)), "这是一个中文网页"],
  ["application/json", Buffer.from('{"a":"<b>"}'), '{"a":"<b>"}'],
  [undefined, Buffer.from("<html><h2>Hi</h2>"), "## Hi"],
])("reads %s", async (type, body, expected) => {
  expect(await get((await serve(type, body)).url)).toContain(expected);
});

test("pages a long text from one download, and never cuts a character", async () => {
  const { url, requests } = await serve("text/plain", "ab😀cdef");
  expect(await get(url, { max_chars: 3 })).toBe("ab😀\n[4 more characters. Go on with offset 4.]");
  expect(await get(url, { offset: 4 })).toBe("cdef");
  expect(await get(url, { offset: 9 })).toContain("has 8 characters");
  expect(requests).toHaveLength(1);
});

test("stops at 5 MB, counted after decompression", async () => {
  const { url } = await serve("text/plain", gzipSync("a".repeat(20_000_000)), 200, { "content-encoding": "gzip" });
  expect(await get(url, { offset: 4_999_999 })).toBe("a\n[The download was stopped at 5 MB.]");
});

test.each([
  ["deep nesting", `${"<div><blockquote>".repeat(20_000)}words`],
  ["one huge text", "words ".repeat(500_000)],
  ["a menu that is never closed", "<nav><a href=/>Home</a><p>words"],
])("copes with %s", async (_, page) => {
  expect(await get((await serve("text/html", page)).url)).toContain("words");
});

test("gives up on a server that stalls, and stops on an interrupt", async () => {
  const { url, requests } = await listen((_, response) => response.write("start"));
  const controller = new AbortController();
  const interrupted = get(url, {}, { host, signal: controller.signal });
  await expect.poll(() => requests.length).toBe(1);
  controller.abort();
  expect(await interrupted).toBe("Interrupted.");
  vi.useFakeTimers({ toFake: ["setTimeout"] });
  const late = get(url);
  vi.advanceTimersByTime(30_000);
  expect(await late).toContain("took more than 30 s");
});

test("refuses a private address, also behind a name or a redirect", async () => {
  const inner = await serve("text/plain", "inner");
  const outer = await serve(undefined, "", 302, { location: `http://inner.test:${inner.port}/` });
  const lookup = resolver({ "inner.test": "127.0.0.1" });
  const fetch = createFetch({ lookup, allowPrivate: (url) => url.port === String(outer.port) });
  expect(await get(inner.url, {}, { host: {} })).toContain("private or local address");
  expect(await get(outer.url, {}, { host: { fetch } })).toContain("inner.test resolves to 127.0.0.1");
  expect(inner.requests).toHaveLength(0);
  const open = { fetch: createFetch({ lookup, allowPrivate: true }) };
  expect(await get(outer.url, {}, { host: open })).toBe(`[Redirected to http://inner.test:${inner.port}/]\ninner`);
});

test("names the cause of a failure", async () => {
  expect(await get("ftp://example.test/a")).toContain("not a web address");
  expect(await get((await serve("text/html", "<h1>Gone</h1>", 404)).url)).toMatch(/^HTTP 404.*# Gone/s);
  expect(await get((await serve("text/html", "<title>Just a moment...</title>", 403)).url)).toContain("CAPTCHA");
  expect(await get((await serve("application/pdf", "%PDF")).url)).toContain("application/pdf, not text");
  expect(await get((await serve("application/octet-stream", "a\0b")).url)).toContain("not text");
  expect(await get((await serve("text/html", "<script>app()</script>")).url)).toContain("may need JavaScript");
  expect(await get((await serve(undefined, "", 302, { location: "/" })).url)).toContain("more than 10 redirects");
});
