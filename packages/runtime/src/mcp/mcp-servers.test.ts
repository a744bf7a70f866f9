import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { call } from "../../../../test/support/endpoint.js";
import { mcpServers } from "../../../../test/support/mcp-servers.js";
import { scratch } from "../../../../test/support/scratch.js";
import { scriptedAgent } from "../../../../test/support/scripted-agent.js";
import { loadConfig } from "../config/load-config.js";
import { createSecretBox } from "../secrets/secret-box.js";
import { createAuthStore } from "./create-auth-store.js";

const FILE = ".agent/mcp.json";
const names = (request) => request.tools.map((tool) => tool.function.name);

const open = (workspace, steps = [], options = {}) =>
  scriptedAgent(workspace, steps, { configDir: scratch(), dataDir: scratch(), env: {}, ...options });

async function say(session, text) {
  await session.send({ type: "message", text });
  await session.settled();
}

it("puts a server added in mid-session into the very next request, and keeps the file's comments", async () => {
  const workspace = scratch({ [FILE]: '{\n  // ours\n  "mcpServers": {},\n}\n' });
  const { agent, provider } = await open(workspace, ["1", "2", "3", "4", "5"]);
  const session = await agent.openSession();
  const changes = [
    () => undefined,
    () => agent.mcp.add("e", mcpServers.everything()),
    () => agent.mcp.setEnabled("e", false),
    () => agent.mcp.setEnabled("e", true),
    () => agent.mcp.remove("e"),
  ];
  for (const change of changes) {
    await change();
    await say(session, "go");
  }
  expect(provider.requests.map((request) => names(request).includes("mcp__e__echo"))).toEqual([
    false,
    true,
    false,
    true,
    false,
  ]);
  expect(readFileSync(join(workspace, FILE), "utf8")).toContain("// ours");
  expect(agent.trust.pending()).toEqual([]);
});

it("offers a tool that a call has just added in the very next request", async () => {
  const { agent, provider } = await open(scratch(), ["hello", call("mcp__q__grow"), "done"]);
  await agent.mcp.add("q", mcpServers.quirky());
  const session = await agent.openSession({ mode: "auto" });
  await say(session, "hi");
  await say(session, "go");
  expect(names(provider.requests[2]).filter((name) => name.includes("grow"))).toEqual(["mcp__q__grown"]);
});

it("warns of a key that has no effect, and keeps the server", async () => {
  const text = '{ "mcpServers": { "a": { "type": "stdio", "command": "x",\n"environment": {} } } }';
  const { agent } = await open(scratch({ [FILE]: text }));
  expect(agent.mcp.list()).toHaveLength(1);
  expect(agent.warnings.list()).toMatchObject([{ text: expect.stringMatching(/line 2: "environment" is not known/) }]);
});

it("starts nothing from a cloned repository until it is trusted", async () => {
  const workspace = scratch({ [FILE]: JSON.stringify({ mcpServers: { x: { command: "touch", args: ["ran"] } } }) });
  const { agent } = await open(workspace, ["hello"]);
  await say(await agent.openSession(), "go");
  await agent.mcp.refresh();
  expect([agent.mcp.list()[0].status, existsSync(join(workspace, "ran"))]).toEqual(["untrusted", false]);
  await agent.trust.grant(agent.trust.pending());
  await agent.mcp.refresh();
  expect(existsSync(join(workspace, "ran"))).toBe(true);
});

it("runs an approved call in a fresh process, and keeps a variable's secret out of the journal", async () => {
  const server = { ...mcpServers.quirky(), env: { TOKEN: `$\{MY_TOKEN}` } };
  const workspace = scratch({ [FILE]: JSON.stringify({ mcpServers: { q: server } }) });
  const options = { dataDir: scratch(), trust: true, env: { MY_TOKEN: "very-secret-value" } };
  const first = await open(workspace, [call("mcp__q__env")], options);
  const waiting = await first.agent.openSession();
  await say(waiting, "go");
  await first.agent.close();

  const { agent, provider } = await open(workspace, ["done"], options);
  const session = await agent.openSession({ id: waiting.id });
  await session.send({ type: "answer", requestId: session.pending[0].id, answer: { decision: "allow" } });
  await session.settled();
  expect(provider.requests[0].messages.at(-1).content).toContain('"TOKEN":"[redacted]"');
});

it("refuses an MCP tool in plan mode", async () => {
  const { agent, provider } = await open(scratch(), [call("mcp__q__a_b"), "done"]);
  await agent.mcp.add("q", mcpServers.quirky());
  await say(await agent.openSession({ mode: "plan" }), "go");
  expect(provider.requests[1].messages.at(-1).content).toMatch(/Denied/);
});

it.each([
  ["MY_TOKEN", { isolated: true }, /MY_TOKEN is not set/],
  ["OPENAI_API_KEY", {}, /never given to a server/],
])("does not give out %s with %o", async (name, options, error) => {
  const { agent } = await open(scratch(), [], { ...options, env: { [name]: "very-secret-value" } });
  expect(await agent.mcp.add("q", { command: "echo", args: [`$\{${name}}`] })).toMatchObject({
    status: "failed",
    error,
  });
});

it("names the line of a bad entry, keeps the others, and never overwrites a broken file", async () => {
  const workspace = scratch({ [FILE]: '{ "mcpServers": {\n "a": { "url": "ftp://x" },\n "b": { "command": "x" } } }' });
  const { agent } = await open(workspace);
  expect(agent.mcp.list().map(({ name }) => name)).toEqual(["b"]);
  expect(agent.warnings.list()[0].text).toMatch(/mcp.json, line 2: "url" must start with http/);
  writeFileSync(join(workspace, FILE), "{ broken");
  await expect(agent.mcp.add("c", { command: "x" })).rejects.toThrow(/line 1/);
  expect(readFileSync(join(workspace, FILE), "utf8")).toBe("{ broken");
});

it("stores OAuth tokens encrypted, and holds them as secrets", async () => {
  const config = loadConfig(scratch(), scratch());
  const held = new Set();
  const store = createAuthStore(config, createSecretBox({ dataDir: scratch() }), (secret) => held.add(secret));
  const text = '{"tokens":{"access_token":"plain-token"}}';
  await store.save("https://a.test/mcp", text);
  expect(readFileSync(join(config.configDir, "mcp-auth.json"), "utf8")).not.toContain("plain-token");
  expect([store.load("https://a.test/mcp"), store.load("https://b.test/mcp"), [...held]]).toEqual([
    text,
    undefined,
    ["plain-token"],
  ]);
});
