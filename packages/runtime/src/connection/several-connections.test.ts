import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { call, endpoint } from "../../../../test/support/endpoint.js";
import { scratch } from "../../../../test/support/scratch.js";
import { CONNECTION_PRESETS, cleanConnection, createAgent, createSecretBox } from "../index.js";

const KEY = "sk-0123456789abcdef";
const OTHER_KEY = "sk-ant-fedcba9876543210";
const BUSY = { error: { status: 503, headers: { "retry-after": "0" } } };
const models = ({ requests }) => requests.map(({ body }) => body.model);

async function setUp(options = {}, files = {}) {
  const folders = { workspace: scratch(files), configDir: scratch(), dataDir: scratch(), env: {} };
  const agent = await createAgent({ ...folders, ...options });
  onTestFinished(() => agent.close());
  const session = await agent.openSession({ mode: "auto" });
  const update = (changes) => session.send({ type: "update", changes });
  /** The texts of the turn's notices and answers. */
  const say = async (text = "Hi") => {
    const { seq } = session.state;
    await session.send({ type: "message", text });
    await session.settled();
    const shown = (await session.history(seq)).filter(({ type }) => /^(notice|assistant_message)$/.test(type));
    return shown.map((event) => event.text).filter(Boolean);
  };
  const path = join(folders.configDir, "connection.json");
  return { agent, session, say, update, folders, path, connection: agent.connection };
}

describe("saved connections", () => {
  it("stand side by side, and a session picks one with its protocol, model and effort", async () => {
    const [chat, messages] = [await endpoint(["Chat.", "Chat again."]), await endpoint(["Messages."])];
    const { connection, say, update, path } = await setUp();
    await connection.save({ baseURL: chat.url, apiKey: KEY, model: "a" }, "first");
    await connection.save({ protocol: "anthropic", baseURL: messages.url, apiKey: OTHER_KEY }, " Claude ");
    expect(await say(`My keys are ${KEY} and ${OTHER_KEY}.`)).toEqual(["Chat."]);
    await update({ connection: "claude", model: "claude-opus-5", effort: "xhigh" });
    expect(await say()).toEqual(["Messages."]);
    expect(messages.requests[0]).toMatchObject({
      path: "/v1/messages",
      headers: { "x-api-key": OTHER_KEY },
      body: { model: "claude-opus-5", output_config: { effort: "xhigh" } },
    });
    await update({ connection: "first" });
    await say();
    expect(models(chat)).toEqual(["a", "a"]);
    expect(chat.requests[0].raw + messages.requests[0].raw + readFileSync(path, "utf8")).not.toContain("sk-");
  });

  it("have the one of an earlier release as their default, with its key and comments", async () => {
    const old = await endpoint(["Before.", "After."]);
    const { connection, say, path, folders } = await setUp();
    const sealedKey = createSecretBox(folders).seal(KEY, new URL(old.url).origin);
    writeFileSync(path, `// Mine\n${JSON.stringify({ version: 1, baseURL: old.url, model: "old", sealedKey })}`);
    await say();
    await connection.save({ baseURL: "https://api.deepseek.com", apiKey: OTHER_KEY }, "4");
    await say();
    expect(old.requests.map(({ headers, body }) => [headers.authorization, body.model])).toEqual(
      Array(2).fill([`Bearer ${KEY}`, "old"]),
    );
    expect(connection.list()).toMatchObject({ default: "local", connections: [{ name: "4" }, { name: "local" }] });
    expect(readFileSync(path, "utf8")).toMatch(/^\/\/ Mine/);
    expect(connection.keyFor("https://api.deepseek.com/v1/tools/search")).toBe(OTHER_KEY);
  });

  it("are pointed to when the default lacks a model that was chosen without one", async () => {
    const { url } = await endpoint([{ error: { status: 404 } }]);
    const { connection, say, update } = await setUp();
    for (const name of ["a", "b"]) await connection.save({ baseURL: url }, name);
    await update({ model: "only-at-b" });
    expect(await say()).toEqual([expect.stringMatching(/no model "only-at-b".* with \/model or --connection\.$/)]);
  });

  it("lose their roles when removed, and a session that names one is told", async () => {
    const { connection, say, update } = await setUp();
    for (const name of ["a", "b"]) await connection.save({ baseURL: `https://${name}.example/v1` }, name);
    await connection.assign("cheap", { connection: "A", model: "small" });
    await expect(connection.assign("fallback", { connection: "c" })).rejects.toThrow('no connection "c"');
    await update({ connection: "a" });
    expect([await connection.remove("a"), await connection.remove("a")]).toEqual([true, false]);
    expect(connection.list()).toEqual({ default: "b", connections: [expect.objectContaining({ name: "b" })] });
    expect(await say()).toEqual([expect.stringMatching(/no connection "a". Choose one of b/)]);
  });

  it("do not lose one to another's fault, and name what has no effect", async () => {
    const { agent, connection, path } = await setUp();
    writeFileSync(
      path,
      '{"connections": {\n"a": {"baseURL": "a.example", "modle": "x"},\n"b": {"baseURL": "ftp://b"}\n}}',
    );
    expect(connection.list().connections).toMatchObject([
      { info: { baseURL: "https://a.example" } },
      { problem: expect.stringMatching(/line 3: "b" cannot be used/) },
    ]);
    expect(agent.warnings.list()).toMatchObject([{ text: expect.stringMatching(/line 2: "modle" is not known/) }]);
  });

  it("are moved aside, not deleted, when their file cannot be read", async () => {
    const { connection, path, folders } = await setUp();
    writeFileSync(path, "{ oops");
    await expect(connection.save({ baseURL: "a.example" }, "a")).rejects.toThrow("line 1");
    expect(await connection.remove()).toBe(true);
    const [aside] = readdirSync(folders.configDir);
    expect([aside, readFileSync(join(folders.configDir, aside), "utf8")]).toEqual([
      expect.stringContaining(".broken-"),
      "{ oops",
    ]);
  });

  it("are offered as presets that are clean as they stand", () => {
    for (const { protocol, baseURL } of CONNECTION_PRESETS)
      expect(cleanConnection({ protocol, baseURL }).baseURL).toBe(baseURL);
  });
});

describe("Anthropic's variables", () => {
  it("connect its API, and their key reaches no command", async () => {
    const { url, requests } = await endpoint([call("run_shell", { command: "echo key=$ANTHROPIC_API_KEY." }), "Yes"]);
    vi.stubEnv("ANTHROPIC_API_KEY", OTHER_KEY);
    onTestFinished(() => vi.unstubAllEnvs());
    const { say } = await setUp({ env: { ...process.env, ANTHROPIC_BASE_URL: url, ANTHROPIC_MODEL: "claude-opus-5" } });
    await say();
    expect(requests[1]).toMatchObject({
      path: "/v1/messages",
      raw: expect.stringContaining("key=."),
      body: { model: "claude-opus-5" },
    });
  });

  it("count after OpenAI's, and after what is saved", async () => {
    const env = { ANTHROPIC_API_KEY: OTHER_KEY };
    expect((await setUp({ env }, { ".env": `OPENAI_API_KEY=${KEY}` })).connection.require().protocol).toBe("openai");
    const { connection } = await setUp({ env });
    expect(connection.require()).toMatchObject({
      name: "env",
      baseURL: "https://api.anthropic.com",
      model: "claude-sonnet-5-5",
    });
    await connection.save({ baseURL: "a.example" });
    expect([connection.require().source, connection.require({ connection: "env" }).protocol]).toEqual([
      "saved",
      "anthropic",
    ]);
  });
});

describe("the cheap model", () => {
  const withCheap = (main, cheap) =>
    setUp({
      connections: {
        connections: { main: { baseURL: main.url, model: "big" }, side: { baseURL: cheap.url } },
        cheap: { connection: "side", model: "little" },
      },
    });

  it("explores and summarises", async () => {
    const main = await endpoint([call("explore", { task: "Find it" }), `Done. ${"Word. ".repeat(2000)}`]);
    const cheap = await endpoint(["Found.", "A summary."]);
    const { say, session, update } = await withCheap(main, cheap);
    await update({ model: "bigger" });
    await say();
    await session.send({ type: "compact" });
    await session.settled();
    expect([models(main), models(cheap)]).toEqual([
      ["bigger", "bigger"],
      ["little", "little"],
    ]);
  });

  it("leaves the job to the session's own when it fails, and the user is told", async () => {
    const main = await endpoint([call("explore", { task: "Find it" }), "Found.", "Done."]);
    const { say, agent } = await withCheap(main, await endpoint([{ error: { status: 401 } }]));
    expect(await say()).toEqual(["Done."]);
    expect(agent.warnings.list()).toMatchObject([
      { text: expect.stringMatching(/cheap model, little at side, failed/) },
    ]);
  });
});

describe("the fallback", () => {
  const withFallback = (main, spare) =>
    setUp({
      connections: {
        connections: { main: { baseURL: main.url }, spare: { protocol: "anthropic", baseURL: spare.url } },
        fallback: { connection: "spare" },
      },
    });

  it("takes over with one notice when the retries are spent, and gives way again later", async () => {
    const main = await endpoint([...Array(6).fill(BUSY), "Back."]);
    const spare = await endpoint([call("todo_write", { todos: [] }), "Spare."]);
    const { say, update } = await withFallback(main, spare);
    await update({ model: "only-at-main" });
    const told = (await say()).filter((text) => !/Trying again/.test(text));
    expect(told).toEqual([
      expect.stringMatching(/had an error \(503.*\)\. The fallback, claude-sonnet-5-5 at spare, takes over/),
      "Spare.",
    ]);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 301_000 });
    onTestFinished(() => vi.useRealTimers());
    expect(await say()).toEqual(["Back."]);
  });

  it("does not hide a refused key", async () => {
    const { say } = await withFallback(await endpoint([{ error: { status: 401 } }]), await endpoint([]));
    expect(await say()).toEqual([expect.stringMatching(/needs an API key/)]);
  });
});
