import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { call } from "../../../test/support/endpoint.js";
import { listen } from "../../../test/support/listen.js";
import { MODEL_KEY, onBothDatabases } from "./support/deployment.js";
import { HAS_SANDBOX } from "./support/sandbox.js";
import { begin, results } from "./support/turns.js";

const MCP_SERVER = readFileSync(new URL("fixtures/mcp-server.sh", import.meta.url));

onBothDatabases((server) => {
  it("keeps a tenant's model key for its own URL, and never returns it", async () => {
    const tenant = await server.tenant(["hi"]);
    const baseURL = tenant.endpoint?.url ?? "";
    expect(await tenant.model.set({ baseURL: ` ${baseURL}/ `, model: "other" })).toEqual({
      source: "saved",
      baseURL,
      model: "other",
      hasKey: true,
    });
    expect(await tenant.model.list()).toMatchObject({ models: ["scripted"] });
    const { next, events } = await begin(tenant, `My key is ${MODEL_KEY}`);
    await next("turn_end");
    expect(tenant.endpoint?.requests[0]).toMatchObject({
      headers: { authorization: `Bearer ${MODEL_KEY}` },
      body: { model: "other" },
    });
    expect(JSON.stringify(events)).not.toContain(MODEL_KEY);

    const elsewhere = await listen((_, response) => response.writeHead(401).end("{}"));
    await expect(tenant.model.list({ baseURL: elsewhere.url })).rejects.toMatchObject({
      status: 502,
      code: "upstream",
    });
    expect(elsewhere.requests[0].headers.authorization ?? "").not.toContain(MODEL_KEY);
    expect(await tenant.model.set({ baseURL: elsewhere.url, model: "m" })).toMatchObject({ hasKey: false });
    expect(await tenant.model.clear()).toEqual({ source: "none", hasKey: false });
    await expect(tenant.model.set({ baseURL: "ftp://x", model: "m" })).rejects.toMatchObject({ status: 400 });
    expect(await (await begin(tenant)).next("notice")).toMatchObject({
      text: expect.stringContaining("No model is connected"),
    });
  });

  it("keeps a key that was just saved out of a session that is already in memory", async () => {
    const tenant = await server.tenant(["hi"]);
    const { id } = await tenant.sessions.create();
    for (const _ of server.nodes) await tenant.sessions.resume(id);
    const apiKey = "sk-newer-0123456789abcdef";
    await tenant.model.set({ baseURL: tenant.endpoint?.url ?? "", apiKey, model: "scripted" });
    await tenant.sessions.send(id, `Is ${apiKey} right?`);
    await expect.poll(() => tenant.sessions.get(id)).toMatchObject({ status: "idle" });
    expect(JSON.stringify(await tenant.sessions.history(id))).not.toContain(apiKey);
  });

  it("runs a session as the tenant's own agent", async () => {
    const [tenant, other] = [await server.tenant(["Arr"]), await server.tenant()];
    await tenant.agents.set("pirate", { prompt: "Be a parrot.", model: "big" });
    expect(await tenant.agents.set("pirate", { prompt: "Be a pirate." })).toEqual({
      name: "pirate",
      prompt: "Be a pirate.",
      builtin: false,
    });
    await (await begin(tenant, "go", { agent: "pirate" })).next("turn_end");
    expect(tenant.endpoint?.requests[0].body.messages[0].content).toContain("Be a pirate.");
    expect((await other.agents.list()).agents.every(({ builtin }) => builtin)).toBe(true);
    await tenant.agents.delete("pirate");
    await expect(tenant.agents.delete("pirate")).rejects.toMatchObject({ status: 404 });
  });

  it("keeps each tenant's memory apart", async () => {
    const tenant = await server.tenant([call("remember", { text: "The cat is called Mog" }), "ok", "hi"]);
    const other = await server.tenant(["hi"]);
    for (const each of [tenant, tenant, other]) await results(each);
    expect(tenant.endpoint?.requests[2].raw).toContain("Mog");
    expect(other.endpoint?.requests[0].raw).not.toContain("Mog");
  });

  it.runIf(HAS_SANDBOX)("adds, disables and removes tools", async () => {
    const tenant = await server.tenant([call("greet", { who: "you; id" }), "ok"]);
    expect(await tenant.tools.set("greet", { command: "echo hello {who}" })).toMatchObject({ source: "cli:command" });
    expect(await tenant.tools.setEnabled("write_file", false)).toMatchObject({ enabled: false });
    expect(await results(tenant)).toEqual([expect.stringContaining("hello you; id")]);
    expect(tenant.endpoint?.requests[0].body.tools?.map((tool) => tool.function.name)).not.toContain("write_file");
    await tenant.tools.delete("greet");
    expect((await tenant.tools.list()).tools.map(({ name }) => name)).not.toContain("greet");
  });

  it.runIf(HAS_SANDBOX)("runs a stdio MCP server in the sandbox, with none of the server's environment", async () => {
    const tenant = await server.tenant([call("mcp__local__env"), "ok"]);
    await tenant.files.upload("mcp.sh", MCP_SERVER);
    const config = { command: "bash", args: ["mcp.sh"], env: { COLOUR: "blue" } };
    expect(await tenant.mcp.set("local", config)).toMatchObject({
      status: "connected",
      tools: [expect.stringContaining("env")],
    });
    const [env] = await results(tenant);
    expect(env).toContain("COLOUR=blue");
    expect(env).not.toMatch(/ZQ_ADMIN|DATABASE_URL|XDG_/);
    // biome-ignore lint/suspicious/noTemplateCurlyInString: the syntax of mcp.json
    const curious = await tenant.mcp.set("curious", { ...config, env: { KEY: "${ZQ_ADMIN_KEY}" } });
    expect(curious).toMatchObject({ status: "failed", error: expect.stringContaining("ZQ_ADMIN_KEY") });
    expect(await tenant.mcp.setEnabled("local", false)).toMatchObject({ status: "disabled" });
    await tenant.mcp.delete("curious");
    await expect(tenant.mcp.refresh("curious")).rejects.toMatchObject({ status: 404 });
  });

  it("trusts an uploaded .agent folder only as it was shown", async () => {
    const tenant = await server.tenant();
    const upload = (url: string) =>
      tenant.files.upload(".agent/mcp.json", JSON.stringify({ mcpServers: { a: { url } } }));
    const mcp = await listen((_, response) => response.writeHead(404).end());
    await upload(`${mcp.url}/one`);
    const shown = await tenant.trust.get();
    expect((await tenant.mcp.list()).servers).toMatchObject([{ status: "untrusted" }]);
    await upload(`${mcp.url}/another`);
    await expect(tenant.trust.grant(shown.hash)).rejects.toMatchObject({ status: 409, code: "changed" });
    expect(mcp.requests).toEqual([]);
    expect((await tenant.trust.grant((await tenant.trust.get()).hash)).pending).toEqual([]);
  });

  it("uploads, lists, downloads and deletes files", async () => {
    const { files, apiKey } = await server.tenant();
    const bytes = Uint8Array.from({ length: 300_000 }, (_, index) => index);
    expect(await files.upload("docs/报告 1.html", bytes)).toMatchObject({ name: "报告 1.html", size: 300_000 });
    await files.upload("empty", "");
    expect((await files.list()).entries).toMatchObject([{ path: "docs", kind: "directory" }, { path: "empty" }]);
    expect(await files.list("/docs/")).toMatchObject({ path: "docs", entries: [{ path: "docs/报告 1.html" }] });
    expect(Buffer.from(await (await files.download("docs/报告 1.html")).arrayBuffer()).equals(bytes)).toBe(true);
    expect([
      (await files.download("docs/报告 1.html", { maxBytes: 5 })).size,
      (await files.download("empty")).size,
    ]).toEqual([5, 0]);
    const { headers } = await server.request(apiKey, "GET", "/v1/files/content?path=empty");
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-type": "application/octet-stream",
      "x-content-type-options": "nosniff",
    });
    await expect(files.upload("empty", "x", { overwrite: false })).rejects.toMatchObject({
      status: 409,
      code: "file_exists",
    });
    await expect(files.delete("docs")).rejects.toMatchObject({ status: 409 });
    await files.delete("empty");
    await expect(files.download("empty")).rejects.toMatchObject({ status: 404 });
  });
});
