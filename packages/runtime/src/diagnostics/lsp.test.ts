import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { spawnProcess } from "@zq/host";
import { probeSandbox } from "@zq/sandbox";
import { describe, expect, it } from "vitest";
import { after, NOTE_START, pyright, SERVER_BIN, startsIn } from "../../../../test/support/language-servers.js";
import { needs } from "../../../../test/support/needs.js";
import { isRunning, scratch } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent, textOf } from "../../../../test/support/scripted-agent.js";

const noted = after(NOTE_START, pyright);
const settings = (lsp) => JSON.stringify({ lsp });
const writing = (path, content = "oops\n") => calling("write_file", { path, content });

/** A session in which each turn makes the calls that the test gives. */
async function start({ files = {}, user = {}, sandbox = false, ...options }) {
  const workspace = scratch(files);
  const replies = [];
  const steps = Array(2000).fill(() => replies.shift() ?? "Done.");
  const folders = { configDir: scratch({ "settings.json": JSON.stringify(user) }), dataDir: scratch() };
  const { agent, provider, warnings } = await scriptedAgent(workspace, steps, { ...folders, env: {}, ...options });
  const session = await agent.openSession({ mode: "auto", sandbox });
  const turn = (...given) => {
    replies.push(...given);
    return resultsOf(session, "Go on.");
  };
  const notices = async () =>
    (await session.history(0)).flatMap(({ type, text }) => (type === "notice" && !/slow/.test(text) ? text : []));
  /** Waits until the model has been told this, at once or late. */
  const told = (text) => expect.poll(() => turn().then(() => textOf(provider.requests.at(-1)))).toContain(text);
  return { workspace, agent, provider, session, warnings, turn, notices, told };
}

it("starts a project's server only while it is trusted, without our keys, and sees what was read before", async () => {
  process.env.OPENAI_API_KEY = "sk-not-for-servers";
  const server = after(`${NOTE_START}; env > env`, pyright);
  const files = { ".agent/settings.json": settings({ server }), "app.py": "from lib import size\n" };
  const { workspace, agent, turn, warnings, told } = await start({ files });
  await turn(calling("read_file", { path: "app.py" }), writing("lib.py", "size = 1\n"));
  expect(startsIn(workspace)).toEqual([]);
  expect(warnings()).toEqual([expect.stringContaining("setting lsp was skipped")]);

  await agent.trust.grant(agent.trust.pending());
  await turn(writing("lib.py", "length = 1\n"));
  await told('app.py:1:17 "size" is unknown import symbol');
  expect(readFileSync(join(workspace, "env"), "utf8")).not.toContain("sk-not-for-servers");
  delete process.env.OPENAI_API_KEY;

  await agent.trust.revoke();
  await turn();
  await expect.poll(() => startsIn(workspace).map(isRunning)).toEqual([false]);
});

it("offers an installed server once, at an edit of its files, and starts it when the user agrees", async () => {
  const started = [];
  const spawn = (spec) => started.push(spec.command) && spawnProcess(spec);
  const { agent, turn, notices, told } = await start({ env: { PATH: SERVER_BIN }, trust: true, spawn });
  await turn(writing("a.txt"));
  expect(await notices()).toEqual([]);
  await turn(writing("a.py"), writing("b.py"));
  expect(await notices()).toEqual([expect.stringContaining("/lsp on pyright")]);
  expect([started, agent.trust.pending()]).toEqual([[], []]);

  await agent.lsp.accept("pyright");
  await turn(writing("c.py"));
  await told('c.py:1:1 "oops" is not defined');
  await agent.lsp.revoke("pyright");
  expect(agent.lsp.list().map(({ name, status }) => `${name} ${status}`)).toEqual([
    "typescript offered",
    "pyright offered",
  ]);
  await expect(agent.lsp.accept("gopls")).rejects.toThrow("Found: typescript, pyright");
});

it("does not take rustup's proxy for an installed server", async () => {
  const home = scratch({ ".rustup/toolchains/stable/bin/rustc": "" });
  for (const name of ["rustup", "rust-analyzer"]) symlinkSync("/bin/sh", join(home, name));
  const { agent } = await start({ env: { PATH: home, HOME: home } });
  expect(agent.lsp.list()).toEqual([]);
  symlinkSync("/bin/sh", join(home, ".rustup/toolchains/stable/bin/rust-analyzer"));
  expect(agent.lsp.list()).toMatchObject([{ name: "rust-analyzer", status: "offered" }]);
});

it("neither starts nor offers a server when the setting is false, and still checks syntax", async () => {
  const { agent, turn, notices } = await start({ user: { lsp: false }, env: { PATH: SERVER_BIN } });
  const [, json] = await turn(writing("a.py"), writing("a.json", "{"));
  expect(json.content).toContain("Not valid JSON");
  expect([await notices(), agent.lsp.list()]).toEqual([[], []]);
});

it("tells a subagent of its errors, and ends the server with the agent", async () => {
  const { workspace, agent, provider, turn, told } = await start({ user: { lsp: { noted } } });
  await turn(writing("warm.py"));
  await told("warm.py:1:1");
  await turn(calling("spawn_subagent", { agent: "code", task: "Write it." }), writing("sub.py"), "Written.");
  expect(textOf(provider.requests.at(-2))).toMatch(/Write it\..*sub\.py:1:1/s);
  await agent.close();
  await expect.poll(() => startsIn(workspace).map(isRunning)).toEqual([false]);
});

it("tells the main agent of errors that come after its subagent has ended", async () => {
  const held = after("until [ -e go ]; do sleep 0.02; done", pyright);
  const { workspace, turn, told } = await start({ user: { lsp: { held } } });
  await turn(calling("spawn_subagent", { agent: "code", task: "Write it." }), writing("sub.py"), "Written.");
  writeFileSync(join(workspace, "go"), "");
  await told("found only now:\nsub.py:1:1");
});

it("starts no unconfined server for an isolated agent", async () => {
  const { workspace, turn, warnings } = await start({ user: { lsp: { noted } }, isolated: true, spawn: spawnProcess });
  await turn(writing("a.py"));
  expect(startsIn(workspace)).toEqual([]);
  expect(warnings()).toEqual([expect.stringContaining("only in a sandbox")]);
});

describe.runIf(needs("a sandbox", probeSandbox().available))("in a sandboxed session", () => {
  it("confines the server", async () => {
    const server = after("touch .agent/outside inside", pyright);
    const user = { lsp: { server }, sandbox: { readable: [join(SERVER_BIN, "../../../..")] } };
    const { workspace, turn, told } = await start({ user, sandbox: true });
    mkdirSync(join(workspace, ".agent"), { recursive: true });
    await turn(writing("a.py"));
    await told("a.py:1:1");
    expect([".agent/outside", "inside"].map((name) => existsSync(join(workspace, name)))).toEqual([false, true]);
  });
});

it("reads the setting as people type it, and names each fault", async () => {
  const lsp = {
    good: { Command: " sh ", extensions: ["GO", "*.mod"] },
    absent: { command: "no-such-server", extensions: [".x"] },
    bare: { command: "sh" },
    joined: { command: "sh", extensions: [".c, .h"] },
    slip: { command: "sh", arg: [], extensions: [".y"] },
  };
  const { agent, warnings } = await start({ user: { lsp }, env: { PATH: "/bin" } });
  expect(agent.lsp.list().slice(0, 2)).toMatchObject([
    { name: "good", command: "sh", extensions: [".go", ".mod"], status: "configured" },
    { name: "absent", status: "missing" },
  ]);
  expect(warnings()).toEqual([
    expect.stringContaining('line 1: "bare" needs "extensions"'),
    expect.stringContaining("one ending an item"),
    expect.stringContaining('"arg" is not known'),
  ]);
});
