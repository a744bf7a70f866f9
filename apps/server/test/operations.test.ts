import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { createClient } from "@zq/client";
import { expect, it, onTestFinished } from "vitest";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { isRunning, scratch } from "../../../test/support/scratch.js";
import { deploy } from "./support/deployment.js";
import { HAS_POSTGRES } from "./support/postgres.js";
import { ADMIN_KEY, startNode } from "./support/start-node.js";
import { begin, follow, results } from "./support/turns.js";

async function start(args: string[], env?: NodeJS.ProcessEnv) {
  const node = await startNode(args, env);
  onTestFinished(async () => void (await node.stop()));
  return { ...node, client: (apiKey: string) => createClient({ url: node.url, apiKey }) };
}

it("prints random keys once, and honours the demo key only with --demo", async () => {
  const args = ["--data-dir", scratch()];
  const env = { ZQ_ADMIN_KEY: "" };
  const first = await start(args, env);
  const [admin, tenant] = first.output.stdout.match(/zq(admin)?_\S+/g) ?? [];
  await first.stop();
  const demo = await start([...args, "--demo"], env);
  expect(demo.output.stdout).not.toMatch(/zq(admin)?_/);
  expect(await Promise.all([admin, tenant, "demo-key"].map((key) => demo.client(key).me()))).toMatchObject([
    { role: "admin" },
    { tenant: { name: "default" } },
    { tenant: { id: "demo" } },
  ]);
  await expect(startNode(args)).rejects.toThrow(/exit 1: .*Another server is using/);
  await expect(startNode(["--data-dir", scratch(), "--port", `${demo.port}`])).rejects.toThrow(
    "another program has that port",
  );
  await demo.stop();
  await expect((await start(args, env)).client("demo-key").me()).rejects.toMatchObject({ status: 401 });
});

it.each([
  [["--demo", "--host", "0.0.0.0"], {}, "this machine alone"],
  [["--port", "eighty"], {}, "0 to 65535"],
  [["--single-user"], {}, "ZQ_LOCAL_KEY"],
  [[], { DATABASE_URL: "mysql://x" }, "postgres://"],
  [[], { OPENAI_BASE_URL: "ftp://x" }, "OPENAI_BASE_URL"],
])("refuses to start with %j %j", async (args, env, hint) => {
  await expect(startNode(["--data-dir", scratch(), ...args], env)).rejects.toThrow(
    new RegExp(`exit 2: .*${hint}`, "s"),
  );
});

it("leaves a newer or a damaged database untouched", async () => {
  const dataDir = scratch();
  const path = join(dataDir, "server.db");
  await (await start(["--data-dir", dataDir])).stop("SIGTERM");
  expect(readFileSync(path, "latin1")).toContain("first_tenant");
  const db = new DatabaseSync(path);
  db.exec("update meta set value = '999' where name = 'version'");
  db.close();
  for (const hint of ["version 999", "restore a backup"]) {
    const before = readFileSync(path);
    await expect(startNode(["--data-dir", dataDir])).rejects.toThrow(hint);
    expect(readFileSync(path).equals(before)).toBe(true);
    writeFileSync(path, "not a database, but precious".repeat(100));
  }
});

it("checks the Host header on loopback, and keeps CORS closed to all but the listed origins", async () => {
  const { url } = await start([
    "--data-dir",
    scratch(),
    "--allow-host",
    "Agent.example",
    "--cors-origin",
    "https://app.example/",
  ]);
  const statusFor = async (host: string) =>
    (await once(get(`${url}/healthz`, { headers: { host }, agent: false }), "response"))[0].resume().statusCode;
  expect(await Promise.all(["localhost:1", "[::1]", "agent.example", "rebound.example"].map(statusFor))).toEqual([
    200, 200, 200, 403,
  ]);
  const allowed = async (origin: string, method: string) =>
    (await fetch(`${url}/v1/me`, { method, headers: { origin } })).headers.get("access-control-allow-origin");
  for (const method of ["OPTIONS", "GET"]) {
    expect(await allowed("https://app.example", method)).toBe("https://app.example");
    expect([await allowed("https://other.example", method), await allowed("tauri://localhost", method)]).toEqual([
      null,
      null,
    ]);
  }
});

it("serves the web app under a strict policy, for any path of its own", async () => {
  const { url } = await start(["--data-dir", scratch()]);
  const page = await fetch(`${url}/sessions/s1`);
  expect(page.headers.get("content-security-policy")).toMatch(/^default-src 'none'; script-src 'self'; (?!.*unsafe)/);
  const script = await fetch(
    new URL(/<script type="module"[^>]* src="([^"]+)"/.exec(await page.text())?.[1] ?? "", `${url}/`),
  );
  expect(Object.fromEntries(script.headers)).toMatchObject({
    "content-type": expect.stringContaining("javascript"),
    "content-encoding": "gzip",
    "cache-control": expect.stringContaining("immutable"),
  });
  for (const path of ["/assets/gone.js", "/..%2fmain.js"]) expect((await fetch(url + path)).status).toBe(404);
});

it("drops a reader who has stopped, counts that, and loses no event for them", async () => {
  const server = await deploy("sqlite");
  const tenant = await server.tenant([{ text: "busy", hang: true }]);
  const { id, next } = await begin(tenant);
  await next("assistant_delta");
  const [stalled] = await once(
    get(`${server.url}/v1/sessions/${id}/events`, { headers: { authorization: `Bearer ${tenant.apiKey}` } }),
    "response",
  );
  stalled.on("error", () => undefined);
  for (let count = 0; count < 12; count++) await tenant.sessions.send(id, "x".repeat(1_900_000));
  const metrics = await (await server.request(ADMIN_KEY, "GET", "/metrics")).text();
  expect(metrics).toMatch(/^zq_streams_dropped_total [1-9]/m);
  expect(metrics).toMatch(/^zq_sessions_running 1$/m);
  expect(metrics).toContain(
    'zq_http_request_seconds_count{method="POST",route="/v1/sessions/{id}/messages",status="202"} 13',
  );
  const again = follow(tenant, id);
  for (let count = 0; count < 12; count++) await again.next("message_queued");
  const lines = server.nodes[0].output.stderr
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ level: "info", status: 202, tenantId: tenant.id }));
});

it.runIf(HAS_POSTGRES)("is not ready while its database is away, and goes on with its turns afterwards", async () => {
  const server = await deploy("postgres");
  const crash = async () => {
    await server.postgres?.crash();
    return "lost";
  };
  const tenant = await server.tenant([crash, "kept"]);
  const { id, next, events } = await begin(tenant);
  await expect.poll(() => server.nodes.some(({ output }) => output.stderr.includes("A turn was cut off"))).toBe(true);
  expect([(await fetch(`${server.url}/healthz`)).status, (await fetch(`${server.url}/readyz`)).status]).toEqual([
    200, 503,
  ]);
  expect((await server.request(tenant.apiKey, "GET", `/v1/sessions/${id}`)).status).toBe(503);
  await server.postgres?.start();
  expect(await next("turn_end")).toMatchObject({ status: "completed" });
  expect(events.filter(({ type }) => type === "assistant_message")).toMatchObject([{ text: "kept" }]);
});

it("serves one user's folder without a sandbox, until stdin closes", async () => {
  const [dataDir, workspace, outside] = [scratch(), scratch(), scratch({ "a.txt": "outside" })];
  const model = await endpoint([
    call("run_shell", { command: `pwd; cat ${outside}/a.txt; echo; echo "key=$ZQ_LOCAL_KEY."` }),
    "ok",
    call("run_shell", { command: "echo $$; sleep 600" }),
  ]);
  const open = (folder: string) =>
    start(["--single-user", "--workspace", folder, "--data-dir", dataDir], { ZQ_LOCAL_KEY: "local-key-123" });
  const node = await open(workspace);
  const client = node.client("local-key-123");
  expect(node.output.stdout).toBe(`zqagent-server is listening on ${node.url}\n`);
  await expect(node.client(ADMIN_KEY).me()).rejects.toMatchObject({ status: 401 });
  expect((await client.me()).server).toMatchObject({ singleUser: true, processes: true, workspace });
  await client.model.set({ baseURL: model.url, model: "scripted" });
  expect(await results(client)).toEqual([expect.stringContaining(`${workspace}\noutside\nkey=.`)]);
  const pid = Number.parseInt((await (await begin(client, "go", { mode: "auto" })).next("tool_output")).text, 10);
  node.child.stdin?.end();
  expect(await once(node.child, "exit")).toEqual([0, null]);
  await expect.poll(() => isRunning(pid)).toBe(false);

  const elsewhere = (await open(outside)).client("local-key-123");
  expect([(await elsewhere.sessions.list()).sessions, (await elsewhere.model.get()).source]).toEqual([[], "saved"]);
});
