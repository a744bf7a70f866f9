import { expect, it, vi } from "vitest";
import { listen } from "../../../test/support/listen.js";
import { mcpServers } from "../../../test/support/mcp-servers.js";
import { isRunning, scratch } from "../../../test/support/scratch.js";
import { connect } from "./connect.js";

it("reads every page once, mends names, and leaves out only the tool with a broken schema", async () => {
  const { state, registry, call } = await connect(mcpServers.quirky());
  expect(state.tools).toHaveLength(13);
  expect(state.error).toMatch(/mcp__s__broken.*required must be a list/);
  for (const name of state.tools) expect(name).toMatch(/^[\w-]{1,64}$/);
  const dotted = state.tools.find((name) => /a_b_\w{8}$/.test(name));
  expect([(await registry.execute(dotted, {})).content, (await call("a_b")).content]).toEqual(["a.b", "a_b"]);
  expect((await call("structured")).content).toBe('{"answer":42}');
});

it("keeps a tool whose pattern only Python reads, and sends no result twice", async () => {
  const { registry, call } = await connect(mcpServers.quirky());
  const { word } = registry.lookup("mcp__s__python").parameters.properties;
  expect(word).toEqual({ type: "string", description: "Must match (?i)^yes$" });
  const textFor = async (texts, structuredContent) => {
    const content = texts.map((text) => ({ type: "text", text }));
    return (await call("python", { word: "YES", result: { content, structuredContent } })).content;
  };
  expect(await textFor(["a", "b"], { result: ["a", "b"] })).toBe("a\nb");
  expect(await textFor(['{"n": 1.0}', '{"n": "\\u00e9"}'], { result: [{ n: 1 }, { n: "é" }] })).not.toContain("result");
  expect(await textFor(["5"], { result: 5 })).toBe("5");
  expect(await textFor(["a"], { result: ["a", "b"] })).toBe('a\n{"result":["a","b"]}');
  expect(await textFor([], { result: [] })).toBe('{"result":[]}');
});

it("starts in its cwd, offers only the enabled tools, and names a folder that is missing", async () => {
  const cwd = scratch({ "sub/a": "" });
  const chosen = { enabledTools: ["python", "env"], disabledTools: ["env"] };
  const { state, call } = await connect({ ...mcpServers.quirky(), cwd: "sub", ...chosen }, { cwd });
  expect([state.tools, (await call("python")).content]).toEqual([["mcp__s__python"], `${cwd}/sub`]);
  expect((await connect({ command: "node", cwd: "gone" }, { cwd })).state.error).toMatch(/gone does not exist/);
});

it("follows a change of the list", async () => {
  const { registry, call } = await connect(mcpServers.quirky());
  await call("grow");
  await expect.poll(() => [registry.has("mcp__s__grow"), registry.has("mcp__s__grown")]).toEqual([false, true]);
});

it("waits while there is progress, and cancels a silent or interrupted call without resending it", async () => {
  const { call } = await connect({ ...mcpServers.quirky(), timeoutSeconds: 2 });
  const interrupt = new AbortController();
  const calls = [
    call("slow"),
    call("silent"),
    call("slow", {}, { signal: interrupt.signal, progress: () => interrupt.abort() }),
  ];
  expect((await Promise.all(calls)).map(({ content }) => content)).toEqual([
    "done",
    expect.stringMatching(/No answer or progress in 2 s.\nCheck whether/),
    expect.stringMatching(/interrupted/),
  ]);
  expect((await call("cancelled")).content).toBe("2");
});

it("names a crash with the server's last words, and starts it again for the next call", async () => {
  const { call, manager } = await connect(mcpServers.quirky());
  expect((await call("crash")).content).toMatch(/ended with status 3.*out of luck/s);
  expect(manager.list()[0].status).toBe("failed");
  expect((await call("a_b")).content).toBe("a_b");
  await expect.poll(() => manager.list()[0].status).toBe("connected");
});

it("does not take a tool's own error 404 for an expired session", async () => {
  const { call } = await connect(mcpServers.quirky());
  expect((await call("missing")).content).toContain("No such page (1)");
  expect((await call("missing")).content).toContain("No such page (2)");
});

it("renews an expired session once for two calls, also when one hears of it late", async () => {
  let sessions = 0;
  let renewed = () => undefined;
  const running = new Promise((resolve) => {
    renewed = resolve;
  });
  const { url } = await listen(async ({ headers }, response, body) => {
    const { id, method, params } = JSON.parse(body || "{}");
    if (id === undefined) return response.writeHead(body ? 202 : 405).end();
    if (method === "tools/call" && headers["mcp-session-id"] === "1") {
      if (params.name === "late") await running;
      return response.writeHead(404).end();
    }
    if (method === "tools/call") renewed();
    if (method === "initialize") sessions++;
    const result = {
      ...{ protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo: { name: "s", version: "1" } },
      ...{ tools: [{ name: "early" }, { name: "late" }], content: [{ type: "text", text: "ran" }] },
    };
    response.writeHead(200, { "content-type": "application/json", "mcp-session-id": String(sessions) });
    response.end(JSON.stringify({ jsonrpc: "2.0", id, result }));
  });
  const { call } = await connect({ url });
  const results = await Promise.all([call("early"), call("late")]);
  expect([results.map(({ content }) => content), sessions]).toEqual([["ran", "ran"], 2]);
});

it("says where the arguments of a command belong", async () => {
  expect((await connect({ command: "npx -y server" })).state.error).toMatch(/put its arguments in "args"/);
});

it("ends the server and what it started, and takes its tools out", async () => {
  const { call, manager, registry } = await connect(mcpServers.quirky());
  const pids = (await call("pids")).content.split(" ").map(Number);
  expect(pids.map(isRunning)).toEqual([true, true]);
  await manager.remove("s");
  await expect.poll(() => pids.map(isRunning)).toEqual([false, false]);
  expect(registry.names()).toEqual([]);
});

it("passes on only harmless variables and those that were named", async () => {
  vi.stubEnv("SOME_TOKEN", "private");
  const { call } = await connect({ ...mcpServers.quirky(), env: { GIVEN: "yes" } });
  const env = JSON.parse((await call("env")).content);
  expect([env.SOME_TOKEN, env.GIVEN, env.PATH]).toEqual([undefined, "yes", process.env.PATH]);
});

it("does not let a silent server hold up another, or the end", async () => {
  const { manager } = await connect({ command: "no-such-program" });
  void manager.add("silent", { command: "sleep", args: ["600"] });
  await manager.add("good", mcpServers.quirky());
  await manager.ready(10);
  expect(manager.list()).toMatchObject([
    { status: "failed", error: expect.stringMatching(/could not start.*Check the command/) },
    { status: "connecting" },
    { status: "connected" },
  ]);
});

it("sends its headers, and says what to do about a 401", async () => {
  const { url, requests } = await listen((_, response) => response.writeHead(401).end());
  const { state } = await connect({ url, headers: { "X-Key": "k" } });
  expect(state.error).toMatch(/\/mcp login/);
  expect(requests.map(({ headers }) => headers["x-key"])).toEqual(["k"]);
});

it("refuses a stdio server where no program may start", async () => {
  expect((await connect(mcpServers.quirky(), { spawn: false })).state.error).toMatch(/only http servers/);
});
