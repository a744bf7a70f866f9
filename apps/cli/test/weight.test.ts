import { isAscii } from "node:buffer";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { runCli } from "../../../test/support/cli.js";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { scratch } from "../../../test/support/scratch.js";

const DIST = fileURLToPath(new URL("../dist", import.meta.url));

/** The scripts that a run loads, as V8's coverage lists them. */
async function loadedBy(args, url?) {
  const folder = scratch();
  const { status } = await runCli(args, {
    cwd: scratch({ "a.txt": "a" }),
    url,
    env: { NODE_V8_COVERAGE: folder, NODE_DISABLE_COMPILE_CACHE: "1" },
  });
  expect(status).toBe(0);
  const urls = readdirSync(folder).flatMap((name) =>
    JSON.parse(readFileSync(join(folder, name), "utf8")).result.map(({ url }) => url),
  );
  const code = urls
    .flatMap((found) => (found.includes("/dist/") ? readFileSync(fileURLToPath(found), "utf8") : []))
    .join("");
  // The bundler heads each module with its path.
  const libraries = [...code.matchAll(/\/\/! .*node_modules\/((?:@[^/]+\/)?[^/]+)\//gm)].map(([, name]) => name);
  return { urls, code, bytes: code.length, libraries: [...new Set(libraries)].sort() };
}

it("loads few libraries for a task that reads, and sends a short prompt", async () => {
  const { url, requests } = await endpoint([call("read_file", { path: "a.txt" }), "Done."]);
  const { urls, code, bytes, libraries } = await loadedBy(["-p", "Read it."], url);
  expect(libraries).toEqual([
    "@cfworker/json-schema",
    "commander",
    "cross-spawn", // Only its 1 KB of quoting for batch files.
    "eventsource-parser",
    "get-east-asian-width",
    "jsonc-parser",
  ]);
  expect(urls.filter((found) => /undici|node:(tls|https)$/.test(found))).toEqual([]);
  expect(code).not.toContain("function createDiagnostics");
  expect(code).not.toMatch(/function (serveAcp|followEditor|givenServers)/);
  expect(code).not.toMatch(/function (connectServer|createClient|serverTexts|runRemote)\b/);
  expect(bytes).toBeLessThan(940_000);
  const { messages, tools } = JSON.parse(requests[0].raw);
  expect(Buffer.byteLength(messages[0].content + JSON.stringify(tools))).toBeLessThan(14_000);
});

it("loads none of the bundle for --version", async () => {
  expect((await loadedBy(["--version"])).bytes).toBe(0);
});

it("keeps the file that every run reads in ASCII", () => {
  const usual = readdirSync(DIST).find((name) => /^main-[\da-f]{12}\.cjs$/.test(name));
  expect(isAscii(readFileSync(join(DIST, usual)))).toBe(true);
});

it("keeps the bundle under 10 MB", () => {
  expect(readdirSync(DIST).reduce((sum, name) => sum + statSync(join(DIST, name)).size, 0)).toBeLessThan(10_000_000);
});
