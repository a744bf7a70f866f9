import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, it } from "vitest";
import { endpoint } from "../../../test/support/endpoint.js";
import { listen } from "../../../test/support/listen.js";
import { deploy, MODEL_KEY, onBothDatabases } from "./support/deployment.js";
import { begin } from "./support/turns.js";

const SECOND_KEY = "sk-second-0123456789abcdef";

onBothDatabases((server) => {
  it("sends a session to its connection, in that one's protocol and with its key alone", async () => {
    const tenant = await server.tenant(["First"]);
    const second = await endpoint(["Second"]);
    const claude = { protocol: "anthropic", baseURL: second.url, apiKey: SECOND_KEY, model: "claude-sonnet-5-5" };
    const list = await tenant.connections.set("Claude", claude);
    expect(list).toMatchObject({
      default: "local",
      connections: [{ name: "local" }, { name: "claude", protocol: "anthropic", hasKey: true }],
    });
    expect(JSON.stringify(list)).not.toMatch(/sk-|sealed/);

    const { id, next, events } = await begin(tenant, `Not ${MODEL_KEY}`, { connection: "claude", effort: "low" });
    await next("turn_end");
    expect(second.requests[0].headers["x-api-key"]).toBe(SECOND_KEY);
    expect(JSON.parse(second.requests[0].raw).output_config).toEqual({ effort: "low" });
    expect(second.requests[0].raw + JSON.stringify(events)).not.toContain(MODEL_KEY);
    expect(await tenant.sessions.get(id)).toMatchObject({ connection: "claude", effort: "low" });

    await expect(tenant.sessions.update(id, { connection: "other" })).rejects.toMatchObject({
      status: 400,
      message: 'There is no connection "other". Choose one of local, claude.',
    });
    await tenant.sessions.update(id, { connection: "", effort: "" });
    await tenant.sessions.send(id, "Again");
    await next("turn_end");
    expect(tenant.endpoint.requests[0].headers.authorization).toBe(`Bearer ${MODEL_KEY}`);
  });

  it("loses none of the connections that are saved at once, and drops a role with its connection", async () => {
    const { connections, model } = await server.tenant();
    const names = ["a", "b", "c", "d", "e", "f"];
    await Promise.all(
      names.map((name) => connections.set(name, { baseURL: `https://${name}.example/v1`, model: name })),
    );
    const list = await connections.assign({ default: "b", cheap: { connection: "c" }, fallback: { connection: "d" } });
    expect(list.connections.map(({ name }) => name).sort()).toEqual(names);
    expect(await model.get()).toMatchObject({ source: "saved", model: "b" });
    await model.set({ baseURL: "https://b.example/v1", model: "newer" });
    await connections.delete("c");
    const { connections: left, ...roles } = await connections.assign({ fallback: null });
    expect([left.length, left.find(({ name }) => name === "b").model, roles]).toEqual([5, "newer", { default: "b" }]);

    const any = { baseURL: "https://x.example/v1", model: "m" };
    await expect(connections.set("server", any)).rejects.toMatchObject({ status: 400, code: "invalid_name" });
    await expect(connections.set("two words", any)).rejects.toMatchObject({ status: 400, code: "invalid_name" });
    await expect(connections.assign({ cheap: { connection: "c" } })).rejects.toMatchObject({ status: 400 });
    await expect(connections.delete("c")).rejects.toMatchObject({ status: 404 });
  });
});

it("searches every connection, and falls back to the operator's without showing its address", async () => {
  const operators = await endpoint(["Rescued", "A summary"]);
  const server = await deploy("sqlite", undefined, { OPENAI_BASE_URL: operators.url, OPENAI_MODEL: "scripted" });
  const tenant = await server.tenant();
  const priced = { id: "big-1", context_length: 64_000, pricing: { prompt: "0.000002", completion: "0.000008" } };
  const spent = await listen(({ method }, response) =>
    method === "GET" ? response.end(JSON.stringify({ data: [priced] })) : response.writeHead(402).end("{}"),
  );
  const locked = await listen((_, response) => response.writeHead(401).end("{}"));
  await tenant.connections.set("spent", { baseURL: `${spent.url}/v1`, model: "big-1" });
  await tenant.connections.set("locked", { baseURL: `${locked.url}/v1`, model: "own" });
  const found = await tenant.connections.models();
  expect(found).toMatchObject({
    models: [
      { connection: "spent", id: "big-1", contextWindow: 64_000, price: { input: 2, output: 8 } },
      { connection: "locked", id: "own" },
      { connection: "server", id: "scripted" },
    ],
    problems: [{ connection: "locked" }],
  });
  expect((await tenant.connections.models({ q: "SERVER script" })).models).toHaveLength(1);

  const list = await tenant.connections.assign({
    fallback: { connection: "server" },
    cheap: { connection: "server", model: "small" },
  });
  const { id, next, events } = await begin(tenant);
  expect(await next("turn_end")).toMatchObject({ status: "completed" });
  expect(JSON.stringify(events)).toContain("The fallback, scripted at server, takes over");
  await tenant.sessions.open(id).send({ type: "compact" });
  await expect.poll(() => events.at(-1).kind).toBe("compacted");
  expect(operators.requests.map(({ body }) => body.model)).toEqual(["scripted", "small"]);
  expect(JSON.stringify([list, found, events])).not.toContain(new URL(operators.url).host);
});

it("opens the first release's one connection as the default, and outlives a key that cannot be read", async () => {
  const server = await deploy("sqlite");
  const tenant = await server.tenant(["Old", "Still"]);
  const edit = async (change) => {
    await server.nodes[0].stop();
    const file = new DatabaseSync(join(server.dataDir, "server.db"));
    const stored = JSON.parse(file.prepare("select connection from models").get().connection);
    file.prepare("update models set connection = ?").run(JSON.stringify(change(stored)));
    file.close();
    await server.start();
  };
  await edit(({ connections: [{ baseURL, model, sealedKey }] }) => ({ baseURL, model, sealedKey }));
  await (await begin(tenant)).next("turn_end");
  expect(tenant.endpoint.requests[0].headers.authorization).toBe(`Bearer ${MODEL_KEY}`);
  const list = await tenant.connections.set("same", { baseURL: tenant.endpoint.url, model: "other" });
  expect(list).toMatchObject({ default: "local", connections: [{ model: "scripted" }, { hasKey: true }] });

  await edit((stored) => ({
    ...stored,
    connections: stored.connections.with(1, { ...stored.connections[1], baseURL: "https://x.example/v1" }),
  }));
  expect((await tenant.connections.list()).connections[1].problem).toMatch(/key/i);
  expect(await (await begin(tenant)).next("turn_end")).toMatchObject({ status: "completed" });
  expect(await (await begin(tenant, "go", { connection: "same" })).next("turn_end")).toMatchObject({
    status: "failed",
  });
});
