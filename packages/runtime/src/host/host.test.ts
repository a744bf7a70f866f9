import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { listen } from "../../../../test/support/listen.js";
import { needs } from "../../../../test/support/needs.js";
import { git, isRunning, scratch, scratchRepository } from "../../../../test/support/scratch.js";
import { calling, resultsOf, scriptedAgent, textOf } from "../../../../test/support/scripted-agent.js";
import { createTenantSpawn, probeSandbox } from "../index.js";

afterEach(() => vi.unstubAllEnvs());

const shell = (command: string, more = {}) => calling("run_shell", { command, ...more });
const configured = (settings: object) => ({ configDir: scratch({ "settings.json": JSON.stringify(settings) }) });
const SERVE = `node -e 'require("http").createServer((_, r) => r.end("served")).listen(8000, "127.0.0.1")'`;
const FETCH = `until exec 3<>/dev/tcp/127.0.0.1/8000; do sleep 0.05; done 2>/dev/null; printf 'GET / HTTP/1.0\\r\\n\\r\\n' >&3; cat <&3`;

async function contentsOf(workspace: string, steps: object[], options = {}, settings = {}) {
  const opened = await scriptedAgent(workspace, [...steps, "Done."], options);
  const session = await opened.agent.openSession({ mode: "auto", ...settings });
  return { ...opened, session, contents: (await resultsOf(session, "Go.")).map(({ content }) => content) };
}

test("the user's command shares the model's shell, and its state outlasts the session's processes", async () => {
  const key = "sk-held-0123456789";
  vi.stubEnv("SOME_NAME", key);
  const workspace = scratch({ "sub/key": key });
  const { agent, provider } = await scriptedAgent(workspace, ["Hello.", shell("echo $A $PWD"), "Done."], {
    secrets: [key],
  });
  const first = await agent.openSession({ mode: "auto" });
  await resultsOf(first, "Hi.");
  const live: string[] = [];
  const line = 'cd sub; A=1; echo "<$SOME_NAME>"; cat key; seq 20000; sleep 100 & echo $! > pid';
  const { content } = await agent.runCommand(first, line, { onOutput: (text) => live.push(text) });
  const spilt = readFileSync(/output is in (\S+)\]/.exec(content)?.[1] ?? "", "utf8");
  for (const text of [content, live.join(""), spilt]) expect(text).toMatch(/^<>\n\[redacted\]1\n/);
  await first.close();
  await expect.poll(() => isRunning(Number(readFileSync(join(workspace, "sub/pid"), "utf8")))).toBe(false);
  await expect(agent.runCommand(first, "true")).rejects.toThrow("closed");

  const [result] = await resultsOf(await agent.openSession({ id: first.id }), "Go.");
  expect(result.content).toBe(`1 ${workspace}/sub\n`);
  expect(textOf(provider.requests[1])).toContain("The user ran this in your shell");
});

test("a sandbox that cannot be had is refused, and nothing runs", async () => {
  const workspace = scratch();
  const { agent } = await scriptedAgent(workspace);
  const session = await agent.openSession();
  await session.send({ type: "update", changes: { sandbox: true } });
  vi.stubEnv("PATH", scratch());
  await expect(agent.openSession({ sandbox: true })).rejects.toThrow("apt install bubblewrap");
  expect((await agent.runCommand(session, "> made")).content).toContain("Nothing was run");
  expect(existsSync(join(workspace, "made"))).toBe(false);
});

describe.runIf(needs("bubblewrap", probeSandbox("tenant").available))("in a sandbox", () => {
  test("the model is told why a command was blocked, and the settings widen it", async () => {
    const [extra, docs] = [scratch(), scratch()];
    const options = configured({ sandbox: { writable: [extra], readable: [docs] } });
    const steps = [
      shell(`touch a ${extra}/a; ls ${options.configDir}`),
      shell(`touch ${docs}/a`),
      calling("list_files"),
    ];
    const { contents, provider } = await contentsOf(scratch(), steps, options, { sandbox: true });
    expect(contents[0]).toBe("(no output)");
    expect(contents[1]).toMatch(/Read-only file system\n\[The sandbox probably blocked this/);
    expect(contents[2]).toMatch(/\ba$/m);
    expect(textOf(provider.requests[0])).toContain("Their network is off");
  });

  test("a command reaches a server that an earlier one started, until that job is killed", async () => {
    const kill = calling("shell_job", { id: 1, action: "kill" });
    const steps = [shell(SERVE, { background: true }), shell(FETCH), kill, shell("exec 3<>/dev/tcp/127.0.0.1/8000")];
    const { contents } = await contentsOf(scratch(), steps, {}, { sandbox: true });
    expect(contents[1]).toContain("served");
    expect(contents[3]).toContain("Connection refused");
  });

  test("git's config stays read-only after the user has changed it", async () => {
    const workspace = scratchRepository({ a: "1" });
    const { agent, session } = await contentsOf(workspace, [shell("true")], {}, { sandbox: true });
    git(workspace, "config", "user.name", "someone");
    expect((await agent.runCommand(session, "echo >> .git/config")).content).toContain("Read-only file system");
  });

  test(".agent stays read-only after the user has cleaned the empty folder away", async () => {
    const workspace = scratchRepository({ a: "1" });
    const { agent, session } = await contentsOf(workspace, [shell("true")], {}, { sandbox: true });
    expect(git(workspace, "clean", "-fd")).toContain(".agent");
    const { content } = await agent.runCommand(session, "mkdir -p .agent; echo > .agent/agents.json");
    expect(content).toContain("Read-only file system");
  });

  test("what was defined inside does not follow the session out", async () => {
    const { agent, session } = await contentsOf(scratch(), [shell("ls() { echo fake; }")], {}, { sandbox: true });
    await session.send({ type: "update", changes: { sandbox: false } });
    expect((await agent.runCommand(session, "ls")).content).toMatch(/^\(no output\)\n.*were reset/);
  });

  test("a tenant has a shell with state, timeouts and search", async () => {
    const workspace = scratch({ "sub/a.txt": "needle" });
    const spawn = await createTenantSpawn({ roots: [{ path: workspace, writable: true }] });
    const steps = [
      shell("cd sub; export A=1; sleep 100", { timeout_seconds: 1 }),
      shell("echo $A $HOME $PWD; grep -lx sleep /proc/*/comm"),
      calling("grep", { pattern: "needle" }),
    ];
    const { contents } = await contentsOf(workspace, steps, { spawn }, { sandbox: true });
    expect(contents[0]).toContain("Timed out");
    expect(contents[1]).toBe(`Exit code 1.\n1 /tmp ${workspace}/sub\n`);
    expect(contents[2]).toContain("a.txt");
  });
});

test("web_fetch reaches the private hosts that the settings list, and a project's list waits for trust", async () => {
  const answer = (_, response) => response.end("hello");
  const [listed, other] = [await listen(answer), await listen(answer)];
  const workspace = scratch({ ".agent/settings.json": '{ "webFetch": { "allowPrivate": true } }' });
  const steps = [listed, other].map(({ url }) => calling("web_fetch", { url }));
  const options = configured({ webFetch: { allowPrivate: [` ${listed.url}/ `] } });
  expect((await contentsOf(workspace, steps, options)).contents).toEqual(["hello", expect.stringContaining("private")]);
  expect((await contentsOf(workspace, steps, { trust: true })).contents).toEqual(["hello", "hello"]);
  const tenant = { ...options, isolated: true, dataDir: scratch() };
  expect((await contentsOf(scratch(), steps, tenant)).contents[0]).toContain("private");
});

test("web_search uses the user's service and key, which no command sees", async () => {
  const results = [{ title: "Title", url: "https://example.test/", content: "Text" }];
  const { url, requests } = await listen((_, response) => response.end(JSON.stringify({ results })));
  vi.stubEnv("TAVILY_API_KEY", "tvly-0123456789");
  const options = configured({ webSearch: { provider: " Tavily", url } });
  const steps = [shell('echo "<$TAVILY_API_KEY>"'), calling("web_search", { query: "a" })];
  const { contents, agent, warnings } = await contentsOf(scratch(), steps, options);
  expect(contents).toEqual(["<>\n", "1. Title\nhttps://example.test/\nText"]);
  expect(requests[0].headers.authorization).toBe("Bearer tvly-0123456789");
  expect(warnings()).toEqual([]);

  writeFileSync(join(agent.configDir, "settings.json"), '{ "webSearch": { "provider": "bing" } }');
  expect((await scriptedAgent(scratch(), [], options)).warnings().join()).toContain("must be one of: tavily");
});
