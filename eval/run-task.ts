import { appendFileSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import type { HostProcess, Spawn } from "@zq/core";
import { spawnProcess } from "@zq/host";
import { workspaceSandbox } from "@zq/sandbox";
import type { Launch, Subject, Tally } from "./subjects/subject.js";
import type { Task } from "./tasks/task.js";

const TASK_TIMEOUT_MS = 900_000;
const CHECK_TIMEOUT_MS = 30_000;

export interface RunOptions extends Pick<Launch, "baseURL" | "apiKey" | "model"> {
  subject: Subject;
  /** Gets a folder for each task, with its workspace and its transcript. */
  out: string;
  sandbox: boolean;
  maxRequests: number;
}

export interface Outcome extends Tally {
  task: string;
  solved: boolean;
  /** Null if the agent was stopped at a limit. */
  exit: number | null;
  seconds: number;
}

/** Gives an agent one turn in a fresh workspace, then runs the check there. Both are confined to the task's folder. */
export async function runTask(task: Task, options: RunOptions): Promise<Outcome> {
  const { subject, baseURL, apiKey, model } = options;
  const folder = join(options.out, task.name);
  const [workspace, home] = [join(folder, "work"), join(folder, "home")];
  for (const path of [workspace, home]) mkdirSync(path, { recursive: true });
  writeFiles(workspace, task.files);
  const roots = [
    { path: folder, writable: true },
    { path: subject.installedIn, writable: false },
  ];
  // The agent has to reach its model, so the network stays on.
  const spawn = options.sandbox
    ? workspaceSandbox(spawnProcess, { roots, tmp: join(folder, "tmp"), network: true })
    : spawnProcess;

  const started = Date.now();
  const launch = subject.launch({ prompt: task.prompt, home, baseURL, apiKey, model });
  const agent = spawn({ ...launch, cwd: workspace, env: { ...launch.env, HOME: home } });
  const [tally, errors, exit] = await Promise.all([
    follow(agent, options, join(folder, "events.jsonl")),
    text(agent.stderr),
    exitCode(agent, TASK_TIMEOUT_MS),
  ]);
  writeFileSync(join(folder, "stderr.txt"), errors);
  const seconds = Math.round((Date.now() - started) / 1000);
  return { task: task.name, solved: await succeeds(task.check, workspace, spawn), exit, seconds, ...tally };
}

export function writeFiles(workspace: string, files: Task["files"]): void {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(workspace, name)), { recursive: true });
    writeFileSync(join(workspace, name), content);
  }
}

export async function succeeds(command: string, cwd: string, spawn: Spawn = spawnProcess): Promise<boolean> {
  const shell = spawn({ command: "bash", args: ["-c", `{ ${command}\n} >/dev/null 2>&1`], cwd });
  return (await exitCode(shell, CHECK_TIMEOUT_MS)) === 0;
}

/** Keeps the agent's events and counts them. Every agent is stopped the same way: on a response past the limit. */
async function follow(agent: HostProcess, { subject, maxRequests }: RunOptions, transcript: string): Promise<Tally> {
  const tally: Tally = { requests: 0, calls: 0, failedCalls: 0, input: 0, cached: 0, output: 0 };
  for await (const line of createInterface({ input: Readable.from(agent.stdout) })) {
    appendFileSync(transcript, `${line}\n`);
    if (tally.requests > maxRequests) continue;
    for (const [name, amount] of Object.entries(subject.tally(line))) tally[name as keyof Tally] += amount ?? 0;
    if (tally.requests > maxRequests) agent.kill();
  }
  return tally;
}

async function exitCode(child: HostProcess, timeoutMs: number): Promise<number | null> {
  const timer = setTimeout(() => child.kill(), timeoutMs);
  try {
    return (await child.exited).code;
  } finally {
    clearTimeout(timer);
  }
}
