import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { mcpServers } from "../../../../test/support/mcp-servers.js";
import { scratch } from "../../../../test/support/scratch.js";
import { scriptedAgent } from "../../../../test/support/scripted-agent.js";
import { loadConfig } from "../config/load-config.js";
import { expandVariables } from "./expand-variables.js";
import { ServerFiles } from "./server-files.js";

const servers = (listed) => JSON.stringify({ mcpServers: listed });
const variable = (text) => `$\{${text}}`;

function open(project, home = {}, options = {}) {
  const folder = scratch(home);
  return scriptedAgent(typeof project === "string" ? project : scratch(project), [], {
    configDir: join(folder, "zq"),
    dataDir: scratch(),
    env: { HOME: folder },
    ...options,
  });
}

/** What each server of a project would be started with. */
async function expanded(project, env = {}) {
  const workspace = scratch(project);
  const config = loadConfig(workspace, scratch(), false, { env: {} });
  const files = new ServerFiles(config);
  await files.loadReaders();
  const all = files.entries().map((entry) => [entry.id, expandVariables(entry, workspace, (name) => env[name])]);
  expect(config.warnings.list()).toEqual([]);
  return { workspace, ...Object.fromEntries(all) };
}

it("reads an mcp.json that was pasted from VS Code, Gemini or Windsurf", async () => {
  const pasted = {
    inputs: [{ id: "api-key", type: "promptString" }],
    servers: {
      "My Files": { command: "~/bin/x", args: [`${variable("workspaceFolder")}/src`], cwd: "tools", timeout: 30_000 },
      gemini: { httpUrl: "https://a.test/mcp", headers: { "X-Key": variable("input:api-key") }, includeTools: ["a"] },
      windsurf: { serverUrl: "https://b.test/mcp", timeout: 90 },
    },
  };
  const read = await expanded({ ".agent/mcp.json": JSON.stringify(pasted) }, { API_KEY: "k-123", HOME: "/home/me" });
  expect(read.My_Files.config).toMatchObject({
    command: "/home/me/bin/x",
    args: [`${read.workspace}/src`],
    cwd: "tools",
    timeoutSeconds: 30,
  });
  expect(read.gemini.config).toEqual({ url: "https://a.test/mcp", headers: { "X-Key": "k-123" }, enabledTools: ["a"] });
  expect(read.gemini.secrets).toContain("k-123");
  expect(read.windsurf.config).toMatchObject({ url: "https://b.test/mcp", timeoutSeconds: 90 });
});

it("reads the project's files of VS Code and Cursor, behind trust and after all others", async () => {
  const project = {
    ".vscode/mcp.json":
      '\uFEFF{ // ours\r\n"servers": { "docs": { "command": "a", "dev": {} }, "mine": { "command": "b" }, } }',
    ".cursor/mcp.json": servers({ tasks: { command: "c" } }),
  };
  const { agent } = await open(project, { ".claude.json": servers({ mine: { command: "d" } }) });
  expect(agent.mcp.list()).toMatchObject([
    { name: "mine", target: "d", status: "idle" },
    { name: "tasks", file: ".cursor/mcp.json", status: "untrusted" },
    { name: "docs", file: ".vscode/mcp.json", status: "untrusted" },
  ]);
  const found = (await agent.setup.found.list()).find(({ path }) => path.includes(".vscode"));
  expect(found).toMatchObject({ count: 1, unused: ["docs.dev", expect.stringMatching(/^mine .* wins/)] });
  await expect(agent.mcp.remove("docs")).rejects.toThrow("VS Code's and is never changed");
  expect((await open({ ".vscode/mcp.json": '{ "inputs": [] }' })).agent.warnings.list()).toEqual([]);
});

it("reads Codex's servers with their named variables, from a file saved on Windows", async () => {
  const toml = `model = "x"
[mcp_servers.local]
command = "sh"
args = ["-c", "serve ${variable("PORT")}"]
env_vars = ["GH_TOKEN", { name = "UNSET" }]
startup_timeout_ms = 20_000
tool_timeout_sec = 99999.5
disabled_tools = ["drop"]
[mcp_servers.local.env]
MODE = "a"
[mcp_servers."far.away"]
url = "https://a.test/mcp"
bearer_token_env_var = "PAT"
http_headers = { A = "1" }
env_http_headers = { B = "REGION" }
`;
  const env = { GH_TOKEN: "gh-123", PAT: "pat-123", REGION: "eu" };
  const read = await expanded({ ".codex/config.toml": `\uFEFF${toml.replaceAll("\n", "\r\n")}` }, env);
  expect(read.local.config).toEqual({
    command: "sh",
    args: ["-c", `serve ${variable("PORT")}`],
    env: { GH_TOKEN: "gh-123", MODE: "a" },
    startupSeconds: 20,
    timeoutSeconds: 3600,
    disabledTools: ["drop"],
  });
  expect(read.far_away.config.headers).toEqual({ A: "1", B: "eu", Authorization: "Bearer pat-123" });
  expect(read.far_away.secrets).toContain("pat-123");
});

it("reads a .mcp.json that lists its servers at the top", async () => {
  const read = await expanded({ ".mcp.json": JSON.stringify({ a: { type: "http", url: "https://a.test" } }) });
  expect(read.a.config.url).toBe("https://a.test");
});

it.each([
  [".codex/config.toml", '[mcp_servers.ok]\ncommand = "x"\n[mcp_servers.b]\nargs = "a"\ncommand = "x"', 4, ["ok"]],
  [".codex/config.toml", '[mcp_servers.a]\ncommand = "C:\\Users\\x"', 2, []],
  [".mcp.json", '{ "mcpServers": {\n"ok": { "command": "x" },\n"b": { "url": "ws://x" } } }', 3, ["ok"]],
  [".mcp.json", '{ "mcpServers": {\n"a b": { "command": "x" },\n"a_b": { "command": "y" } } }', 3, ["a b"]],
  [".mcp.json", '{ "mcpServers": {\n"a": { "url": "https://a",\n"httpUrl": "https://b" } } }', 3, []],
])("names the line of a fault in %s", async (file, text, line, kept) => {
  const { agent, warnings } = await open({ [file]: text });
  expect(agent.mcp.list().map(({ name }) => name)).toEqual(kept);
  expect(warnings()).toEqual([expect.stringContaining(`${file}, line ${line}:`)]);
});

it("lets ours win, trusts only the user's own, and says what was found", async () => {
  const workspace = scratch({
    ".agent/mcp.json": servers({ a: { command: "ours" } }),
    ".mcp.json": servers({ a: { command: "x" }, b: { command: "x", alwaysAllow: [] }, no: { command: "x" } }),
    ".claude/settings.local.json": '{ "disabledMcpjsonServers": ["no"] }',
  });
  const state = {
    history: "x".repeat(2_000_000),
    mcpServers: { c: { command: "x" } },
    projects: {
      [workspace]: { mcpServers: { d: { command: "x" } } },
      "/other": { mcpServers: { z: { command: "x" } } },
    },
  };
  const { agent, warnings } = await open(workspace, {
    ".claude.json": JSON.stringify(state),
    ".codex/config.toml": '[mcp_servers.e]\ncommand = "x"',
    "zq/mcp.json": servers({ f: { command: "x" } }),
  });
  expect(agent.mcp.list().map(({ name, status }) => `${name} ${status}`)).toEqual([
    "a untrusted",
    "f idle",
    "d idle",
    "b untrusted",
    "no disabled",
    "c idle",
    "e idle",
  ]);
  expect(agent.trust.pending().map(({ file, summary }) => [file, summary])).toEqual([
    [".agent/mcp.json", "ours"],
    [".mcp.json", "x"],
  ]);
  expect(await agent.setup.found.list()).toContainEqual({
    path: join(workspace, ".mcp.json"),
    count: 2,
    unused: ["b.alwaysAllow", "a (.agent/mcp.json wins)"],
  });
  expect(warnings()).toEqual([]);
});

it("reads none of them with otherAgents off, and none of the user's for a tenant", async () => {
  const project = { ".mcp.json": servers({ a: { command: "x" } }) };
  const home = { ".claude.json": servers({ b: { command: "x" } }) };
  const off = await open(project, { ...home, "zq/settings.json": '{ "otherAgents": false }' });
  const tenant = await open(project, home, { isolated: true });
  expect([off, tenant].map(({ agent }) => agent.mcp.list().map(({ name }) => name))).toEqual([[], ["a"]]);
});

it("switches another agent's server off and on without writing its file", async () => {
  const text = servers({ "a b": mcpServers.many(1), off: { command: "x", disabled: true } });
  const workspace = scratch({ ".mcp.json": text });
  const { agent } = await open(workspace, {}, { trust: true });
  expect((await agent.mcp.setEnabled("a b", false)).status).toBe("disabled");
  expect(await agent.mcp.setEnabled("a_b", true)).toMatchObject({ name: "a b", tools: ["mcp__a_b__look_up_0"] });
  await expect(agent.mcp.remove("a b")).rejects.toThrow(/never changed. Disable it/);
  await expect(agent.mcp.setEnabled("off", true)).rejects.toThrow(/Enable it there/);
  expect(readFileSync(join(workspace, ".mcp.json"), "utf8")).toBe(text);
});

it("keeps a server that was added for the user in every project", async () => {
  const configDir = scratch();
  const first = await open({}, {}, { configDir });
  await first.agent.mcp.add("m", mcpServers.many(1), "user");
  expect(existsSync(join(first.agent.workspace, ".agent"))).toBe(false);
  const { agent } = await open({}, {}, { configDir });
  expect(await agent.mcp.refresh()).toMatchObject([{ status: "connected", file: join(configDir, "mcp.json") }]);
});

it.each([
  [{ command: "npx", args: ["-y", "server"] }, {}, "idle"],
  [{ command: "npx", args: ["-y", "server"] }, { ".npmrc": "" }, "untrusted"],
  [{ command: "npx", args: ["-y", "server"], cwd: "~" }, { ".npmrc": "" }, "idle"],
  [{ command: "python3", args: ["-m", "server"] }, {}, "untrusted"],
  [{ command: "node", args: ["server.js"] }, { "server.js": "" }, "untrusted"],
  [{ command: "docker", args: ["run", "server"] }, { docker: "", "package.json": "{}" }, "idle"],
])("asks for trust where a project could choose what the user's %o runs", async (server, project, status) => {
  const { agent } = await open(project, { "zq/mcp.json": servers({ a: server }) });
  expect(agent.mcp.list()[0].status).toBe(status);
});

it("gives the user's server nothing from the project's .env", async () => {
  const home = { "zq/mcp.json": servers({ a: { command: variable("PROGRAM") } }) };
  const { agent } = await open({ ".env": "PROGRAM=true" }, home);
  expect((await agent.mcp.refresh())[0].error).toMatch(/PROGRAM is not set/);
});

it("does not vouch for a .mcp.json that is written after the start", async () => {
  const { agent } = await open({}, {}, { trust: true });
  writeFileSync(join(agent.workspace, ".mcp.json"), servers({ a: { command: "true" } }));
  expect(await agent.mcp.refresh()).toMatchObject([{ name: "a", status: "untrusted" }]);
});
