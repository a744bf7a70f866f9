import { readdirSync, readFileSync, watch, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { startScriptedEndpoint } from "@zq/testing";
import fc from "fast-check";
import { expect, it } from "vitest";
import { runCli, startCli } from "../../../test/support/cli.js";
import { call } from "../../../test/support/endpoint.js";
import { scratch } from "../../../test/support/scratch.js";

/** ZQ_CHAOS_KILLS=2000 makes the full run. */
const KILLS = Number(process.env.ZQ_CHAOS_KILLS ?? 25);
const SEED = Number(process.env.ZQ_CHAOS_SEED ?? 1);
const PATCHED = Array.from({ length: 8 }, (_, index) => `patched-${index}`);
const FILLER = "filler\n".repeat(5000);
const TASK = "Work.";

const patch = [
  ...PATCHED.map((name) => `*** Update File: ${name}\n@@\n-old\n+new`),
  "*** Add File: new/added\n+new",
  "*** Delete File: doomed",
].join("\n");
const append = (line) => call("write_file", { path: "log", content: `${line}\n`, append: true });
const PARENT = [
  append("write"),
  call("apply_patch", { patch }),
  call("spawn_subagent", { agent: "code", task: "Help." }),
  call("run_shell", { command: "echo command >> log" }),
];
const CHILD = [append("child write"), call("run_shell", { command: "echo child command >> log" })];
/** The line that each call leaves in the log. */
const EFFECTS = [
  ["write", undefined, undefined, "command"],
  ["child write", "child command"],
];

/** One project, one turn and its undo, under kills. Returns how many landed in each. */
async function round(nextBlow, tally) {
  const start = {
    log: "start\n",
    doomed: "doomed\n",
    ...Object.fromEntries(PATCHED.map((name) => [name, `old\n${FILLER}`])),
  };
  const cwd = scratch(start);
  const env = { XDG_DATA_HOME: scratch() };
  const results = [[], []];
  // The model goes by the request alone, so it gives the same answer to a request that a kill made the CLI repeat.
  const reply = ({ body: { messages } }) => {
    const who = Number(messages.some(({ role, content }) => role === "user" && /^Help\.$/m.test(content)));
    results[who] = messages.filter(({ role }) => role === "tool").map(({ content }) => content);
    return [PARENT, CHILD][who][results[who].length] ?? "Done.";
  };
  const model = await startScriptedEndpoint(Array(500).fill(reply));
  const run = { cwd, env, url: model.url };
  const picture = () =>
    Object.fromEntries(
      readdirSync(cwd, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map(({ parentPath, name }) => [
          join(parentPath, name).slice(cwd.length + 1),
          readFileSync(join(parentPath, name), "utf8"),
        ]),
    );
  const entries = () =>
    readdirSync(env.XDG_DATA_HOME, { recursive: true })
      .filter((path) => path.endsWith("journal.jsonl"))
      .map((path) => readFileSync(join(env.XDG_DATA_HOME, path), "utf8"))
      .join("");

  /** Kills the run after some changes to the workspace, so that kills land in the work and not in the start-up. */
  const killed = async (args) => {
    const blow = nextBlow();
    const { child, done } = startCli(args, run);
    let changes = 0;
    const watcher = watch(cwd, async () => {
      if (++changes !== blow?.changes) return;
      if (blow.delayMs > 0) await sleep(blow.delayMs);
      child.kill("SIGKILL");
    });
    const { status, stderr } = await done;
    watcher.close();
    if (status !== null) expect(status, stderr).toBe(0);
    return status === null;
  };
  const expectTidy = async () => {
    expect((await runCli(["sessions"], run)).status).toBe(0);
    expect(Object.keys(picture()).filter((path) => path.includes(".zq-"))).toEqual([]);
  };
  const patchState = () => {
    const files = picture();
    return [
      ...new Set([
        ...PATCHED.map((name) => files[name] === `new\n${FILLER}`),
        "new/added" in files,
        !("doomed" in files),
      ]),
    ];
  };

  let args = ["-p", "--mode", "auto", TASK];
  while (await killed(args)) {
    tally.turn++;
    if (readdirSync(cwd).some((name) => name.startsWith(".zq-"))) tally.littered++;
    if (patchState().length > 1) tally.halfPatched++;
    await expectTidy();
    expect(patchState()).toHaveLength(1);
    if (entries().includes('"turn_ended"')) break;
    args = ["-p", "-c"];
  }
  expect(entries().match(/"turn_started"/g)).toHaveLength(1);
  const lines = picture().log.split("\n");
  for (const [who, effects] of EFFECTS.entries()) {
    for (const [index, line] of effects.entries()) {
      const times = lines.filter((text) => text === line).length;
      if (line) expect(results[who][index].includes("Outcome unknown") ? [0, 1] : [1], line).toContain(times);
    }
  }
  if (!results[0][1].includes("Outcome unknown")) expect(patchState()).toEqual([true]);

  writeFileSync(join(cwd, "mine"), "mine");
  const worked = picture();
  while (!entries().includes('"rewound"') && (await killed(["undo", "--yes"]))) {
    tally.undo++;
    await expectTidy();
  }
  expect(picture()).toEqual({ ...start, mine: "mine" });
  const { stdout } = await runCli(["recover"], run);
  for (const [id] of stdout.matchAll(/^[\da-f]{8}/gm)) await runCli(["recover", id], run);
  const kept = new Set(Object.values(picture()));
  expect(Object.keys(worked).filter((path) => !kept.has(worked[path]))).toEqual([]);
  await model.close();
}

it(`loses and repeats nothing through ${KILLS} kills in writes, patches, subagents and undo`, {
  timeout: 60_000 + KILLS * 5000,
}, async () => {
  const blow = fc.record({ changes: fc.integer({ min: 1, max: 30 }), delayMs: fc.oneof(fc.constant(0), fc.nat(40)) });
  const blows = fc.sample(fc.noBias(blow), { numRuns: KILLS * 10, seed: SEED });
  const tally = { turn: 0, undo: 0, littered: 0, halfPatched: 0 };
  const more = () => tally.turn + tally.undo < KILLS && blows.length > 0;
  while (more()) await round(() => (more() ? blows.pop() : undefined), tally);
  console.log(`Kills: ${JSON.stringify(tally)}`);
  expect(tally.turn + tally.undo).toBe(KILLS);
});
