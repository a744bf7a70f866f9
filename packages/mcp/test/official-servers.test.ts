import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { listen } from "../../../test/support/listen.js";
import { mcpServers } from "../../../test/support/mcp-servers.js";
import { scratch } from "../../../test/support/scratch.js";
import { connect, everythingOverHttp } from "./connect.js";
import { handler } from "./servers/stateless.mjs";

describe.each(["stdio", "streamableHttp", "sse"])("server-everything over %s", (transport) => {
  it("gives text, images, links, structured content and progress, and asks the user", async () => {
    const config = transport === "stdio" ? mcpServers.everything() : { url: (await everythingOverHttp(transport)).url };
    const { state, registry, call, manager } = await connect(config, { roots: () => ["/my work"] });
    expect(state).toMatchObject({ status: "connected", error: undefined });
    expect(registry.get("mcp__s__echo")).toMatchObject({ source: "mcp:s", metadata: { riskLevel: "high" } });
    expect((await call("echo", { message: "你好" })).content).toBe("Echo: 你好");
    expect((await call("get-resource-links", { count: 1 })).content).toMatch(/\[Resource .*demo:\/\//);
    expect((await call("get-structured-content", { location: "Chicago" })).content.match(/humidity/g)).toHaveLength(1);

    const image = await call("get-tiny-image");
    expect(image.content.length).toBeLessThan(400);
    expect(readFileSync(image.images[0].path).toString("latin1", 1, 4)).toBe("PNG");

    expect(manager.catalog("s").instructions).toContain("Everything Server");
    expect((await call("list_resources", { filter: "dynamic" })).content).toContain("dynamic/text/{resourceId}");
    expect((await call("read_resource", { uri: "demo://resource/dynamic/text/7" })).content).toContain("Resource 7");
    expect((await call("read_resource", { uri: "demo://resource/dynamic/blob/7" })).content).toContain("saved as");
    expect(await call("read_resource", { uri: "demo://none" })).toMatchObject({ success: false });
    expect((await manager.client("s").getPrompt("args-prompt", { city: "Oslo" })).content).toContain("Oslo");
    await expect.poll(() => registry.has("mcp__s__get-roots-list")).toBe(true);
    expect((await call("get-roots-list")).content).toContain("file:///my%20work");

    const seen = [];
    await call("trigger-long-running-operation", { duration: 0.3, steps: 3 }, { progress: (text) => seen.push(text) });
    expect(seen[0]).toBe("1/3\n");

    await expect.poll(() => registry.has("mcp__s__trigger-elicitation-request")).toBe(true);
    const request = async ({ options }) => ({ text: options?.includes("(skip)") ? "(skip)" : "Ada" });
    expect((await call("trigger-elicitation-request", {}, { request })).content).toMatch(/Name: Ada/);
    const declined = await call("trigger-elicitation-request", {}, { request: async () => ({ decision: "deny" }) });
    expect(declined.content).toMatch(/declined/);
  });
});

it("runs a tool that must be a task, for longer than a silent call may take", async () => {
  const { call, registry } = await connect({ ...mcpServers.everything(), timeoutSeconds: 3 });
  await expect.poll(() => registry.has("mcp__s__simulate-research-query")).toBe(true);
  expect((await call("simulate-research-query", { topic: "owls" })).content).toContain("Research Report: owls");
});

it("tells server-filesystem the roots, as they change, and does not paste the image that it repeats", async () => {
  const [first, second] = [scratch({ "a.png": "x".repeat(120_000) }), scratch({ "b.txt": "two" })];
  const roots = [first];
  const { call } = await connect(mcpServers.filesystem(), { roots: () => roots });
  const image = await call("read_media_file", { path: join(first, "a.png") });
  expect(image.content).toMatch(/^\[image: image\/png, 120000 bytes, saved as [^\]]+\]$/);
  expect((await call("read_text_file", { path: join(second, "b.txt") })).content).toMatch(/Access denied/);
  roots.push(second);
  expect((await call("read_text_file", { path: join(second, "b.txt") })).content).toBe("two");
});

it("keeps the roots of two sessions apart when they call at the same moment", async () => {
  const folders = { a: scratch(), b: scratch() };
  const { call } = await connect(mcpServers.filesystem(), { roots: (id = "a") => [folders[id]] });
  const ids = ["a", "b", "a", "b"];
  const results = await Promise.all(ids.map((sessionId) => call("list_allowed_directories", {}, { sessionId })));
  expect(results.map(({ content }) => content.split("\n")[1])).toEqual(ids.map((id) => folders[id]));
});

it("interrupts a call that waits for another session's roots, and never sends it", async () => {
  const { call } = await connect(mcpServers.everything(), { roots: (id = "a") => [`/${id}`] });
  const [long, waiting] = [new AbortController(), new AbortController()];
  const running = call("trigger-long-running-operation", { duration: 30 }, { signal: long.signal });
  const echo = call("echo", { message: "b" }, { sessionId: "b", signal: waiting.signal });
  expect((await call("echo", { message: "a" })).content).toBe("Echo: a");
  waiting.abort();
  expect((await echo).content).toContain("interrupted");
  long.abort();
  await running;
  expect((await call("echo", { message: "b" }, { sessionId: "b" })).content).toBe("Echo: b");
});

it("leaves server-filesystem the folder of its command line", async () => {
  const workspace = scratch({ "docs/a.txt": "a" });
  const { call } = await connect(mcpServers.filesystem("docs"), { cwd: workspace, roots: () => [workspace] });
  expect((await call("list_allowed_directories")).content).toBe(`Allowed directories:\n${join(workspace, "docs")}`);
});

it("starts a new session when the server has forgotten the old one", async () => {
  const first = await everythingOverHttp("streamableHttp");
  const { call } = await connect({ url: first.url });
  await first.stop();
  await everythingOverHttp("streamableHttp", first.port);
  expect((await call("echo", { message: "again" })).content).toBe("Echo: again");
});

it("reads and writes through server-filesystem, and reports its refusals", async () => {
  const folder = scratch();
  const { call } = await connect(mcpServers.filesystem(folder));
  await call("write_file", { path: join(folder, "a.txt"), content: "one" });
  expect((await call("read_text_file", { path: join(folder, "a.txt") })).content).toBe("one");
  expect(await call("read_text_file", { path: join(folder, "b.txt") })).toMatchObject({ success: false });
});

it.each(["stdio", "http"])("reaches a server of the revision 2026-07-28 over %s", async (transport) => {
  const { url } = await listen(async ({ method, headers }, response, body) => {
    const answer = await handler.fetch(new Request("http://localhost/", { method, headers, body: body || undefined }));
    response.writeHead(answer.status, Object.fromEntries(answer.headers));
    for await (const chunk of answer.body ?? []) response.write(chunk);
    response.end();
  });
  const config = transport === "http" ? { url } : mcpServers.stateless();
  const { state, call, manager } = await connect(config, { roots: () => ["/work"] });
  const tools = ["greet", "roots", "list_resources", "read_resource"].map((name) => `mcp__s__${name}`);
  expect(state).toEqual({ name: "s", status: "connected", tools });
  expect(manager.catalog("s")).toMatchObject({ instructions: "Greet first.", prompts: [{ name: "hello" }] });
  expect((await manager.client("s").getPrompt("hello", {})).content).toBe("Say hello");
  expect((await call("read_resource", { uri: "note://one" })).content).toBe("[note://one]\nA note");
  expect((await call("roots")).content).toBe("file:///work");
  expect((await call("greet", {}, { request: async () => ({ text: "Ada" }) })).content).toBe("Hello, Ada");
});
