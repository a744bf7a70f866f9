import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import fc from "fast-check";
import { expect, it } from "vitest";
import { DATABASES, type Deployment, deploy } from "../support/deployment.js";
import { HAS_SANDBOX } from "../support/sandbox.js";
import { startChaosModel } from "./chaos-model.js";
import { persist, type Run, runUser, type UserRecord } from "./chaos-user.js";

/** ZQ_CHAOS_KILLS=200 makes the full run. */
const KILLS = Number(process.env.ZQ_CHAOS_KILLS ?? 6);
const SEED = Number(process.env.ZQ_CHAOS_SEED ?? 1);
/** Past the lease of 10 seconds, and the 4 that it can take to notice. */
const FREEZE_MS = 16_000;

/** Kills nodes at random. In a cluster, it also crashes the database, and freezes a node while the others are killed. */
async function wreak(server: Deployment, run: Run): Promise<string> {
  const blows = fc.sample(fc.noBias(fc.record({ pause: fc.nat(1500), victim: fc.nat(5) })), {
    numRuns: KILLS,
    seed: SEED,
  });
  let logs = "";
  let frozen: Promise<void> | undefined;
  let spared = -1;
  for (const [count, { pause, victim }] of blows.entries()) {
    const { postgres, nodes } = server;
    // A lone node is killed after some events and not some time, or a slow machine would get nothing done.
    for (const goal = run.events + pause / 25; !postgres && run.events < goal; ) await sleep(5);
    await sleep(postgres ? pause : pause % 50);
    if (postgres && count % 50 === 1) {
      await frozen;
      spared = victim % nodes.length;
      nodes[spared].child.kill("SIGSTOP");
      frozen = sleep(FREEZE_MS).then(async () => {
        nodes[spared].child.kill("SIGCONT");
        await sleep(2000);
        spared = -1;
      });
    }
    if (postgres && count % 50 === 3) await postgres.crash().then(postgres.start);
    const index = [victim % nodes.length, (victim + 1) % nodes.length].find((candidate) => candidate !== spared) ?? 0;
    expect(nodes[index].child.exitCode, nodes[index].output.stderr.slice(-2000)).toBeNull();
    await nodes[index].stop();
    logs += nodes[index].output.stderr;
    nodes[index] = await server.startNode();
  }
  await frozen;
  return logs + server.nodes.map(({ output }) => output.stderr).join("");
}

/** Returns how many of its commands have an unknown outcome. */
function check({ jobs, answers, events }: UserRecord, effects: string[]): number {
  const of = <Type extends (typeof events)[number]["type"]>(type: Type) =>
    events.filter((event): event is (typeof events)[number] & { type: Type } => event.type === type);
  expect(of("turn_start").map(({ messageId }) => messageId)).toEqual(jobs);
  expect(
    of("turn_end")
      .map(({ status }) => status)
      .filter((status) => status !== "suspended"),
  ).toEqual(jobs.map(() => "completed"));
  expect(of("request_opened")).toHaveLength(jobs.length * 2);
  expect(new Map(of("request_closed").map(({ requestId, answer }) => [requestId, answer]))).toEqual(answers);
  let unknown = 0;
  for (const job of jobs) {
    const [finished, ...more] = of("tool_finished").filter(({ callId }) => callId === `${job}-run_shell`);
    const runs = effects.filter((line) => line === job).length;
    expect(more).toEqual([]);
    if (finished.result.content.startsWith("Outcome unknown")) {
      unknown++;
      expect(runs, job).toBeLessThanOrEqual(1);
    } else
      expect([runs, finished.result.success], JSON.stringify(finished)).toEqual(
        finished.rule === "user" ? [0, false] : [1, true],
      );
  }
  return unknown;
}

it.runIf(HAS_SANDBOX).each(DATABASES)(
  `loses nothing and repeats nothing in ${KILLS} kills on %s`,
  { timeout: 120_000 + KILLS * 10_000 },
  async (database) => {
    const server = await deploy(database);
    if (server.postgres) server.nodes.push(await server.startNode());
    const tenant = await server.tenant(undefined, { requestsPerMinute: null });
    await tenant.model.set({ baseURL: await startChaosModel(), model: "chaos" });
    const run = { stopped: false, events: 0 };
    const records: UserRecord[] = [];
    const users = Array.from({ length: server.postgres ? 16 : 6 }, async () => {
      while (!run.stopped) records.push(await runUser(tenant, 5, run));
    });
    const chaos = wreak(server, run).finally(() => {
      run.stopped = true;
    });
    const [logs] = await Promise.all([chaos, ...users]);

    const effects = readFileSync(join(tenant.workspace, "effects"), "utf8").trim().split("\n");
    let unknown = 0;
    for (const record of records) {
      unknown += check(record, effects);
      expect(record.events).toEqual(
        (await persist(() => tenant.sessions.history(record.sessionId, { limit: 5000 }))).events,
      );
    }
    expect(logs).not.toContain("Unhandled rejection");
    const messages = records.flatMap(({ jobs }) => jobs).length;
    const fenced = logs.split("taken this session over").length - 1;
    console.log(
      `${database}: ${KILLS} kills, ${messages} messages, ${messages * 2} requests, ${effects.length} effects, ${unknown} unknown outcomes, ${fenced} writers fenced off`,
    );
  },
);
