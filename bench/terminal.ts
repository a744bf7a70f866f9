import { spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { inTurns, type Row, timed } from "./harness/row.js";
import { pi, type Subject, zqagent } from "./harness/subjects.js";
import { startEndpoint } from "./peers/endpoint.js";
import { createWorkspace } from "./peers/workspace.js";

const TURNS = 1000;
const PATIENCE_MS = 60_000;
/** Neither agent prints it unless it is typed. */
const KEY = "ж";

/** How soon the prompt takes input, and how fast it echoes in a long session. */
export default async function terminal(): Promise<Row[]> {
  const endpoint = await startEndpoint();
  const cwd = createWorkspace();
  const [ours, theirs] = [zqagent(endpoint.url), pi(endpoint.url)];
  const ready = await inTurns(11, { zqagent: () => untilReady(ours, cwd), pi: () => untilReady(theirs, cwd) });

  endpoint.begin({ steps: 0, call: () => ({ name: "none", arguments: {} }) });
  await converse(ours, cwd);
  const echo = { zqagent: await echoTimes(ours, cwd, "-c"), "new session": await echoTimes(ours, cwd) };
  endpoint.close();
  return [
    { measure: "Prompt ready", unit: "ms", samples: ready, goals: [{ max: 0.6, of: "pi" }] },
    { measure: "Key echo, 2,000 messages", unit: "ms", samples: echo, goals: [{ max: 30 }] },
  ];
}

/** An agent on a pseudo-terminal of 100 by 30, which `script` provides. */
function open({ command, env }: Subject, cwd: string, ...flags: string[]) {
  const line = [...command, ...flags].map((word) => `'${word}'`).join(" ");
  const child = spawn("script", ["-qfec", `stty cols 100 rows 30; exec ${line}`, "/dev/null"], { cwd, env });
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    output += text;
  });
  async function see(wanted: string): Promise<void> {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    while (!output.includes(wanted)) await once(child.stdout, "data", { signal });
  }
  return {
    /** Both agents name the model under their prompt, so a key is typed only once there is a prompt to take it. */
    drawn: () => see("mock"),
    async echo(key: string): Promise<void> {
      output = "";
      child.stdin.write(key);
      await see(key);
    },
    async close(): Promise<void> {
      child.kill("SIGKILL");
      await once(child, "close");
      // The agent ends on the hang-up that follows, and must not compete with the next sample.
      await sleep(500);
    },
  };
}

/** From the start of the process until the prompt has echoed a key. */
async function untilReady(subject: Subject, cwd: string): Promise<number> {
  const start = performance.now();
  const agent = open(subject, cwd);
  await agent.drawn();
  await agent.echo(KEY);
  const elapsed = performance.now() - start;
  await agent.close();
  return elapsed;
}

async function echoTimes(subject: Subject, cwd: string, ...flags: string[]): Promise<number[]> {
  const agent = open(subject, cwd, ...flags);
  await agent.drawn();
  const times: number[] = [];
  for (let count = 0; count < 100; count++) {
    await sleep(20);
    times.push(await timed(() => agent.echo(String.fromCodePoint(0x4e00 + count))));
  }
  await agent.close();
  return times;
}

/** Stores a real session of 2,000 messages, through the line mode. */
async function converse({ command: [program = "", ...args], env }: Subject, cwd: string): Promise<void> {
  const child = spawn(program, args, { cwd, env, stdio: ["pipe", "ignore", "inherit"] });
  child.stdin.end(
    Array.from({ length: TURNS }, (_, turn) => `Message ${turn}: ${"some words ".repeat(10)}\n`).join(""),
  );
  const [status] = await once(child, "close");
  if (status !== 0) throw new Error(`The long session ended with status ${status}.`);
}
