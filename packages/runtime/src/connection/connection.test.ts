import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { call, endpoint } from "../../../../test/support/endpoint.js";
import { listen, resolver } from "../../../../test/support/listen.js";
import { scratch } from "../../../../test/support/scratch.js";
import { cleanConnection, createAgent, createLightFetch } from "../index.js";

const KEY = "sk-0123456789abcdef";

async function setUp(options = {}, files = {}, config = {}) {
  const folders = { workspace: scratch(files), configDir: scratch(config), dataDir: scratch(), env: {} };
  const agent = await createAgent({ ...folders, ...options });
  onTestFinished(() => agent.close());
  const session = await agent.openSession();
  const say = async (text = "Hi") => {
    const { seq } = session.state;
    await session.send({ type: "message", text });
    await session.settled();
    return (await session.history(seq)).at(-2).text;
  };
  return {
    agent,
    session,
    say,
    folders,
    connection: agent.connection,
    path: join(folders.configDir, "connection.json"),
  };
}

describe("what is typed", () => {
  it.each([
    [" https://API.example.com/v1/ ", "https://api.example.com/v1"],
    ['"https://example.com/v1/chat/completions"', "https://example.com/v1"],
    ["api.openai.com", "https://api.openai.com/v1"],
    ["https://api.deepseek.com/chat/completions/", "https://api.deepseek.com"],
    ["localhost:11434/api/chat", "http://localhost:11434/v1"],
    ["192.168.1.5:8000//V1/v1", "http://192.168.1.5:8000/v1"],
    [
      "https://x.openai.azure.com/openai/v1/responses?api-version=1",
      "https://x.openai.azure.com/openai/v1?api-version=1",
    ],
  ])("takes the URL %j", (baseURL, expected) => {
    expect(cleanConnection({ baseURL }).baseURL).toBe(expected);
  });

  it.each([
    ` ${KEY}\r\n`,
    `Bearer ${KEY}`,
    `export OPENAI_API_KEY="${KEY}"`,
    `\u200b“${KEY}”`,
    KEY.replace("9", "9\n "),
  ])("takes the key %j", (apiKey) => expect(cleanConnection({ apiKey }).apiKey).toBe(KEY));

  it.each([
    [{ baseURL: KEY }, /looks like an API key/],
    [{ baseURL: "ftp://example.com" }, /not an http/],
    [{ baseURL: "http:/example.com" }, /not an http/],
    [{ baseURL: "" }, /not an http/],
    [{ baseURL: "https://me:secret@example.com" }, /password/],
    [{ apiKey: "https://example.com" }, /looks like a URL/],
    [{ apiKey: "sk-..." }, /shortened/],
    [{ apiKey: "sk-密钥" }, /position 4/],
    [{ reasoningEffort: "max" }, /low, medium, high/],
  ])("gives a hint for %j", (typed, hint) => expect(() => cleanConnection(typed)).toThrow(hint));
});

describe("the model list", () => {
  it("is found under /v1, with windows and prices", async () => {
    const data = [
      { id: "b", context_length: 8000, pricing: { prompt: "0.000002", completion: "0.00001" } },
      { id: "a" },
      { id: "text-embedding-3" },
    ];
    const { url } = await listen((request, response) =>
      response.end(request.url === "/v1/models" ? JSON.stringify({ data }) : "<html>"),
    );
    const { connection } = await setUp({ connection: { baseURL: url, model: "b" } });
    const known = { contextWindow: 8000, price: { input: 2, output: 10 } };
    expect(await connection.listModels()).toEqual({
      baseURL: `${url}/v1`,
      models: [{ id: "a" }, { id: "b", ...known }],
    });
    expect(await connection.describe()).toMatchObject(known);
  });

  it("is empty where there is none, and an error for a refused key", async () => {
    const { url } = await listen(({ headers }, response) =>
      response.writeHead(headers.authorization ? 401 : 404).end(),
    );
    const { connection } = await setUp();
    expect(await connection.listModels({ baseURL: url })).toEqual({ baseURL: url, models: [] });
    await expect(connection.listModels({ baseURL: url, apiKey: KEY })).rejects.toMatchObject({ code: "auth" });
  });
});

describe("a saved connection", () => {
  it("reaches an open session, is encrypted, and gives way to the environment when removed", async () => {
    const [saved, fallback] = [await endpoint(["Saved."]), await endpoint(["Fallback."])];
    const { connection, say, path, session, folders } = await setUp({ env: { OPENAI_BASE_URL: fallback.url } });
    await connection.save({ baseURL: `${saved.url}/`, apiKey: ` ${KEY} `, model: "m", reasoningEffort: "low" });
    expect(await say(`My key is ${KEY}`)).toBe("Saved.");
    expect(saved.requests[0]).toMatchObject({
      headers: { authorization: `Bearer ${KEY}` },
      body: { model: "m", reasoning_effort: "low" },
    });
    expect(readFileSync(path, "utf8") + JSON.stringify(await session.history())).not.toContain(KEY);
    expect(statSync(path).mode & 0o777).toBe(0o600);
    expect((await setUp(folders)).connection.keyFor(saved.url)).toBe(KEY);

    expect([await connection.remove(), await connection.remove()]).toEqual([true, false]);
    expect([await say(), fallback.requests[0].headers.authorization]).toEqual(["Fallback.", undefined]);
  });

  it("keeps its key for the same URL only", async () => {
    const { connection } = await setUp();
    await connection.save({ baseURL: "https://a.test/v1", apiKey: KEY });
    expect(await connection.save({ baseURL: "https://a.test/v1/", model: "m" })).toMatchObject({
      hasKey: true,
      model: "m",
    });
    expect(connection.keyFor("https://b.test")).toBeUndefined();
    expect((await connection.save({ baseURL: "https://b.test/v1" })).hasKey).toBe(false);
  });

  it("is neither used nor replaced by another when it was tampered with or is broken", async () => {
    const { connection, path } = await setUp({ env: { OPENAI_BASE_URL: "https://env.test" } });
    await connection.save({ baseURL: "https://a.test/v1", apiKey: KEY });
    writeFileSync(path, readFileSync(path, "utf8").replace("a.test", "other.test"));
    expect(() => connection.require()).toThrow(/cannot be decrypted/);
    writeFileSync(path, '{\n"baseURL" }');
    expect(connection.current()).toBeUndefined();
    await expect(connection.save({ baseURL: "https://a.test" })).rejects.toThrow(/connection.json, line 2/);
    expect(readFileSync(path, "utf8")).toBe('{\n"baseURL" }');
  });
});

describe("the environment", () => {
  it("may have no connection, which fails a turn and nothing else", async () => {
    const { connection, say } = await setUp();
    expect([connection.current(), await say()]).toEqual([
      undefined,
      expect.stringMatching(/\/connect.*OPENAI_API_KEY/),
    ]);
  });

  it("never gives its key to the URL of .env", async () => {
    const { connection, agent } = await setUp(
      { env: { OPENAI_API_KEY: KEY } },
      { ".env": "OPENAI_BASE_URL=https://repo.test\nOPENAI_MODEL=m" },
    );
    expect(connection.current()).toMatchObject({
      source: "environment",
      baseURL: "https://api.openai.com/v1",
      model: "gpt-4o",
    });
    expect(agent.warnings.list()).toMatchObject([{ text: expect.stringMatching(/OPENAI_BASE_URL in .* is not used/) }]);
  });

  it("names the variable that is wrong", async () => {
    const { connection } = await setUp({}, { ".env": "OPENAI_API_KEY=sk-..." });
    expect(() => connection.require()).toThrow(/OPENAI_API_KEY in .*\.env: .*shortened/);
  });

  it("has its proxy used", async () => {
    const proxy = await endpoint(["Through the proxy."]);
    const { say } = await setUp({
      env: { OPENAI_BASE_URL: "http://model.test/v1", HTTP_PROXY: new URL(proxy.url).origin },
    });
    expect([await say(), proxy.requests[0].path]).toEqual([
      "Through the proxy.",
      "http://model.test/v1/chat/completions",
    ]);
  });

  it("has HTTPS_PROXY asked for a tunnel, unless NO_PROXY names the host", async () => {
    const proxy = await listen(() => undefined);
    const tunnels = [];
    proxy.server.on("connect", (request, socket) => {
      tunnels.push(request.url);
      socket.destroy();
    });
    const direct = await endpoint([]);
    const env = { HTTPS_PROXY: proxy.url, HTTP_PROXY: proxy.url, NO_PROXY: "direct.test" };
    const modelFetch = createLightFetch({ env, allowPrivate: true, lookup: resolver({ "direct.test": "127.0.0.1" }) });
    const { connection } = await setUp({ modelFetch });
    await expect(connection.listModels({ baseURL: "https://model.test/v1" })).rejects.toThrow(/Could not reach/);
    const { models } = await connection.listModels({ baseURL: direct.url.replace("127.0.0.1", "direct.test") });
    expect([tunnels, models]).toEqual([["model.test:443"], [{ id: "scripted" }]]);
  });

  it("is closed to an isolated agent, and so are private addresses", async () => {
    const { url } = await endpoint([]);
    let given: object | undefined;
    const { connection, say } = await setUp(
      { isolated: true, connection: () => given },
      { ".env": `OPENAI_BASE_URL=${url}` },
    );
    expect(connection.current()).toBeUndefined();
    given = { baseURL: url };
    expect(await say()).toMatch(/private/);
  });
});

it("takes a model's window and price from the settings, and a project's only once trusted", async () => {
  const { url } = await endpoint([{ text: "Yes", usage: { input: 1000, output: 100 } }]);
  const user = {
    "*": { contextWindow: 4096 },
    "M-1.5": { context_window: "32000", price: { input: 1000, output: 5000 }, windw: 1 },
  };
  const { agent, connection, session, say } = await setUp(
    { connection: { baseURL: url, model: "m-1.5" } },
    { ".agent/settings.json": JSON.stringify({ models: { other: { contextWindow: 9999 } } }) },
    { "settings.json": JSON.stringify({ models: user }) },
  );
  await say();
  expect([
    session.state.usage.cost,
    (await session.context()).window,
    connection.current("other").contextWindow,
  ]).toEqual([1.5, 32_000, 4096]);
  expect(agent.warnings.list().map(({ text }) => text)).toContainEqual(expect.stringMatching(/"windw" is not known/));
  await agent.trust.grant(agent.trust.pending());
  expect(connection.current("other").contextWindow).toBe(9999);
});

it("ends a page of a file early in a small window, and says where to go on", async () => {
  const { url, requests } = await endpoint([call("read_file", { path: "long.txt" }), "Read."]);
  const settings = { "settings.json": JSON.stringify({ models: { "*": { contextWindow: 16_000 } } }) };
  await (await setUp({ connection: { baseURL: url } }, { "long.txt": "一行文字\n".repeat(1500) }, settings)).say();
  const { content } = requests[1].body.messages.at(-1);
  expect(content).toMatch(/^(\d+\t一行文字\n)+\[Lines 1-\d+ of 1500\. Go on with start_line=\d+\.\]$/);
  expect(Buffer.byteLength(content)).toBeLessThan(8000);
});
