import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createClient } from "@zq/client";
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from "vitest";
import { runCli, startCli } from "../../../test/support/cli.js";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { GIT_PASSWORD, startGitServer } from "../../../test/support/git-server.js";
import { png } from "../../../test/support/media.js";
import { scratch } from "../../../test/support/scratch.js";
import { HAS_SANDBOX } from "../../server/test/support/sandbox.js";
import { ADMIN_KEY, type ServerNode, startNode } from "../../server/test/support/start-node.js";
import { cuttingProxy } from "./support/cutting-proxy.js";
import { count, hasTmux, openTerminal } from "./support/terminal.js";

const dataDir = mkdtempSync(join(tmpdir(), "zq-cli-server-"));
let node: ServerNode;
beforeAll(async () => {
  node = await startNode(["--data-dir", dataDir, "--allow-private-addresses"]);
});
afterAll(async () => {
  await node?.stop();
  rmSync(dataDir, { recursive: true, force: true });
});

/** A new tenant whose model follows `steps`, and the CLI on its key. */
async function tenant(steps) {
  const { apiKey } = await createClient({ url: node.url, apiKey: ADMIN_KEY }).admin.tenants.create({ name: "acme" });
  const client = createClient({ url: node.url, apiKey });
  const model = await endpoint(steps);
  await client.model.set({ baseURL: model.url, apiKey: "sk-test-key", model: "scripted" });
  const env = { ZQ_API_KEY: apiKey };
  const run = (args, more = {}) =>
    runCli(["--server", more.url ?? node.url, ...args], { cwd: scratch(), env, ...more, url: undefined });
  const read = async (path) => (await client.files.download(path)).text();
  return { apiKey, client, model, env, run, read };
}

const append = call("write_file", { path: "log.txt", content: "once\n", append: true });

it("waits at an approval with status 3, takes the answer, lists the session and undoes it", async () => {
  const { run, read, client, model } = await tenant([append, "Written."]);
  const asked = await run(["-p", "Write the log.", "--image", "a.png"], { cwd: scratch({ "a.png": png() }) });
  expect(model.requests[0].raw).toContain("[a.png is not shown: this model takes only text.]");
  const [, id] = new RegExp(`zqagent --server ${node.url} answer (\\S+) allow\\|deny`).exec(asked.stderr);
  expect(asked).toMatchObject({ status: 3, stdout: "", stderr: expect.stringContaining("+once") });
  expect(await run(["answer", id, "allow"])).toMatchObject({ status: 0, stdout: "Written.\n" });
  expect(await run(["answer", id, "deny"])).toMatchObject({ status: 2, stderr: expect.stringContaining("already") });
  expect(await read("log.txt")).toBe("once\n");
  expect((await run(["sessions"])).stdout).toMatch(/^s\w+ .* Write the log\.\n$/);
  expect(await run(["undo", "--yes"])).toMatchObject({ status: 0, stdout: expect.stringContaining("log.txt") });
  expect((await client.files.list()).entries).toEqual([]);
});

it("says why it stops when its session is deleted, and offers no way back into it", async () => {
  const deleteSession = async () => {
    await client.sessions.delete((await client.sessions.list()).sessions[0].id);
    return "Too late.";
  };
  const { run, client, env } = await tenant([deleteSession, deleteSession]);
  expect(await run(["-p", "Go."])).toMatchObject({ status: 130, stderr: expect.stringContaining("from elsewhere") });

  const { child, done } = startCli(["--server", node.url], { cwd: scratch(), env, input: null });
  child.stdin.write("Go.\n");
  const { stdout } = await done;
  expect(stdout).toContain("There is no session");
  expect(stdout).not.toContain("--resume");
});

it("prints every event once and in order, whichever responses are lost", async () => {
  const text = "one two three four five six seven eight nine ten";
  const { run, read, client } = await tenant([append, text]);
  const proxy = await cuttingProxy(node.port);
  proxy.cutAt = [/\{"events":\[.*turn_start/, /data: .*tool_started/, /data: .*seven/, /data: .*turn_end/];
  const { status, stdout } = await run(["--json", "--mode", "auto", "Write the log."], { url: proxy.url });
  expect([status, proxy.cuts >= 3]).toEqual([0, true]);
  const printed = stdout.trim().split("\n").map(JSON.parse);
  const { events } = await client.sessions.history(printed[0].sessionId);
  expect(printed.filter(({ seq }) => seq)).toEqual(events.slice(events.findIndex(({ type }) => type === "turn_start")));
  expect(["", text]).toContain(
    printed.flatMap((event) => (event.type === "assistant_delta" ? event.text : [])).join(""),
  );
  expect(await read("log.txt")).toBe("once\n");
});

it.runIf(HAS_SANDBOX)("works in a project's checkout under the given rules, once its setup has run", async () => {
  const git = await startGitServer();
  onTestFinished(() => git.close());
  const { run, client } = await tenant([call("run_shell", { command: "sh -c 'cat a.txt made.txt'" }), "Seen.", "Run."]);
  await client.secrets.set("GIT", GIT_PASSWORD);
  const gitUrl = git.repository({ "a.txt": "cloned\n" }).url;
  await client.projects.create({ name: "shop", gitUrl, gitSecret: "GIT", setup: "sleep 1; echo set-up > made.txt" });
  const { status, stdout, stderr } = await run([
    "--json",
    "--project",
    "Shop",
    "--allow",
    "tool:run_shell",
    "--on-request",
    "deny",
    "Look.",
  ]);
  expect([status, stderr]).toEqual([0, expect.stringContaining("The message is stored, and waits")]);
  expect(stdout).toContain("cloned\\nset-up");
  expect((await run(["sessions", "--project", "shop"])).stdout).toContain("Look.");
  expect(await run(["-p", "x", "--project", "shoe"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("one of shop"),
  });
  const env = { ZQ_API_KEY: (await client.keys.create({ name: "ci", role: "runner" })).apiKey };
  expect(await run(["-p", "x", "--project", "shop", "--ref", "main"], { env })).toMatchObject({ stdout: "Run.\n" });
});

it("leaves a request to others if the key may not answer, and queues its message", async () => {
  const { run, client } = await tenant([append]);
  const env = { ZQ_API_KEY: (await client.keys.create({ name: "ci", role: "runner" })).apiKey };
  const left = expect.stringContaining("A runner's key may not answer");
  expect(await run(["-p", "Write.", "--on-request", "deny"], { env })).toMatchObject({ status: 3, stderr: left });
  const { stdout, stderr } = await run(["-c"], { env, input: "/mcp\nAnd more.\n" });
  expect(stdout + stderr).toMatch(/may not answer.*may not read the server's settings/s);
  const [{ id }] = (await client.sessions.list()).sessions;
  expect(await client.sessions.open(id).view()).toMatchObject({ status: "waiting", queue: [{ text: "And more." }] });
});

it("saves a key encrypted, once the server accepts it, and forgets it", async () => {
  const { run, apiKey } = await tenant([]);
  const env = { XDG_DATA_HOME: scratch() };
  expect(await run(["login"], { env, input: "wrong-key" })).toMatchObject({ status: 2 });
  expect(await run(["login"], { env, input: `\uFEFF ${apiKey}\r\n` })).toMatchObject({ status: 0 });
  const folder = join(env.XDG_DATA_HOME, "zqagent", "server-keys");
  expect(readFileSync(join(folder, readdirSync(folder)[0]), "utf8")).not.toContain(apiKey);
  expect(await run(["sessions"], { env, url: ` ${node.url.slice("http://".length)}/ ` })).toMatchObject({ status: 0 });
  await run(["logout"], { env });
  expect(await run(["sessions"], { env })).toMatchObject({ status: 2, stderr: expect.stringContaining("ZQ_API_KEY") });
});

it("refuses what a server cannot do, and a key on the command line", async () => {
  const { run, apiKey } = await tenant([]);
  const proxy = Object.assign(await cuttingProxy(node.port), { down: true });
  const results = await Promise.all([
    run(["-p", "x", "--sandbox"]),
    run(["doctor", "--lang", "zh"]),
    run(["-p", "x"], { url: `${node.url}/#key=${apiKey}` }),
    run(["-p", "x"], { url: proxy.url }),
  ]);
  expect(results.map(({ status, stderr }) => [status, stderr])).toEqual([
    [2, "zqagent: --sandbox does not work with --server. Leave one of them out.\n"],
    [2, "zqagent: zqagent doctor 不能与 --server 同用。请去掉其中一个。\n"],
    [2, expect.stringMatching(/^zqagent: --server takes no key[^=]*$/)],
    [1, expect.stringContaining(`Could not reach ${proxy.url}`)],
  ]);
});

describe.runIf(hasTmux)("the terminal", () => {
  it("shows a lost connection, and delivers what was typed and answered meanwhile", async () => {
    const { env, read, model } = await tenant([append, "Written.", "Second answer."]);
    const proxy = await cuttingProxy(node.port);
    const terminal = await openTerminal({ args: ["--server", proxy.url], env });
    await terminal.command("/hooks", "/hooks does not work on a server");
    await terminal.command("/agents", /\* code/);
    await terminal.enter("Write the log.");
    await terminal.see("+once");
    proxy.down = true;
    proxy.cut();
    await terminal.see("The connection to the server is lost");
    await terminal.answer("[Y]", "y");
    await terminal.see("Waiting for the server");
    proxy.down = false;
    await terminal.rest("Written.");

    proxy.down = true;
    proxy.cut();
    await terminal.see("reconnecting…");
    await terminal.enter("Typed in the dark.");
    await terminal.see("Waiting for the server");
    await terminal.press("Escape");
    await terminal.see("has not confirmed");
    await terminal.press("Enter");
    proxy.down = false;
    const text = await terminal.rest("Second answer.");
    expect(["Written.", "Typed in the dark.", "Connected again."].map((part) => count(text, part))).toEqual([1, 1, 2]);
    expect([await read("log.txt"), model.requests.length]).toEqual(["once\n", 3]);
    await terminal.enter("/quit");
    expect(await terminal.see("exit 0, restored")).toContain(`zqagent --server ${proxy.url} --resume s`);
  });
});
