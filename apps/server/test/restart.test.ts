import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { call } from "../../../test/support/endpoint.js";
import { DATABASES, deploy } from "./support/deployment.js";
import { HAS_POSTGRES } from "./support/postgres.js";
import { HAS_SANDBOX } from "./support/sandbox.js";
import { begin } from "./support/turns.js";

const shell = (command: string) => ({ name: "run_shell", arguments: { command } });

describe.runIf(HAS_SANDBOX).each(DATABASES)("on %s", (database) => {
  it("loses nothing and repeats nothing when every node is killed", async () => {
    const server = await deploy(database);
    const read = { name: "list_files", arguments: {} };
    const waiting = await server.tenant([{ toolCalls: [read, read, shell("echo ran >> log")] }, "done"]);
    const acting = await server.tenant([{ toolCalls: [shell("echo ran >> log; echo acted; sleep 600")] }, "checked"]);
    const denied = await server.tenant([
      { toolCalls: [shell("echo ran >> log")] },
      { text: "Well", hang: true },
      "Very well",
    ]);
    const [a, b, c] = [await begin(waiting), await begin(acting, "go", { mode: "auto" }), await begin(denied)];
    const { request } = await a.next("request_opened");
    await a.next("turn_end");
    await b.next("tool_output");
    await denied.sessions.answer(c.id, (await c.next("request_opened")).request.id, { decision: "deny" });
    await c.next("assistant_delta");

    await server.restart();

    expect(await waiting.sessions.get(a.id)).toMatchObject({ status: "waiting", pending: [request], loaded: false });
    await waiting.sessions.answer(a.id, request.id, { decision: "allow" });
    for (const { next } of [a, b, c]) expect(await next("turn_end")).toMatchObject({ status: "completed" });
    expect(a.events.filter(({ type }) => type === "tool_started")).toHaveLength(3);
    expect(acting.endpoint?.requests[1].body.messages.at(-1)?.content).toContain("Outcome unknown");
    for (const { workspace } of [waiting, acting]) expect(readFileSync(join(workspace, "log"), "utf8")).toBe("ran\n");
    expect(existsSync(join(denied.workspace, "log"))).toBe(false);
    expect(b.events.filter(({ seq }) => seq)).toEqual((await acting.sessions.history(b.id)).events);
  });

  it("lets a running command finish on SIGTERM, and leaves its turn to the next node", async () => {
    const server = await deploy(database);
    const command = "echo started; until [ -e go ]; do sleep 0.05; done; echo finished";
    const tenant = await server.tenant([call("run_shell", { command }), "done"]);
    const { next } = await begin(tenant, "go", { mode: "auto" });
    await next("tool_output");
    const stopped = Promise.all(server.nodes.map((node) => node.stop("SIGTERM")));
    for (const node of server.nodes) await expect.poll(() => node.output.stderr).toContain("Draining");
    writeFileSync(join(tenant.workspace, "go"), "");
    expect(new Set(await stopped)).toEqual(new Set([0]));
    await server.start(1);
    expect((await next("tool_finished")).result).toMatchObject({
      success: true,
      content: expect.stringContaining("finished"),
    });
    expect(await next("turn_end")).toMatchObject({ status: "completed" });
  });
});

it.runIf(HAS_POSTGRES && HAS_SANDBOX)("fences off a node that was frozen past its lease", async () => {
  const server = await deploy("postgres");
  await server.nodes.pop()?.stop();
  const [frozen] = server.nodes;
  const effect = call("run_shell", { command: "echo ran >> log" });
  // The node is frozen with the model's call already on its way to it.
  let accepted: Promise<unknown> | undefined;
  const freeze = async () => {
    await accepted;
    frozen.child.kill("SIGSTOP");
    return effect;
  };
  const tenant = await server.tenant([freeze, effect, "done"]);
  const { id } = await tenant.sessions.create({ mode: "auto" });
  accepted = tenant.sessions.send(id, "go");
  await expect.poll(() => tenant.endpoint?.requests.length).toBe(1);
  onTestFinished(async () => void (await frozen.stop()));
  await server.start(1);
  await expect.poll(() => tenant.sessions.get(id)).toMatchObject({ status: "idle" });
  const before = await tenant.sessions.history(id);

  frozen.child.kill("SIGCONT");
  await expect.poll(() => frozen.output.stderr).toContain("Another node has taken this session over");
  expect(readFileSync(join(tenant.workspace, "log"), "utf8")).toBe("ran\n");
  expect(await tenant.sessions.history(id)).toEqual(before);
});
