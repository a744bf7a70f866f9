import { spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import type { Endpoint, Plan, Trace } from "./endpoint.js";

export interface Run extends Trace {
  wallMs: number;
  meanStepMs: number;
  /** The sum of the peak RSS of the agent's processes that are alive at its last request. */
  peakMb: number;
}

export interface Launch {
  command: string[];
  cwd: string;
  env: NodeJS.ProcessEnv;
}

/** Runs a process to its end, and returns the milliseconds that it took. */
export async function runProcess(
  { command: [program = "", ...args], cwd, env }: Launch,
  started?: (pid: number) => void,
): Promise<number> {
  const start = performance.now();
  const child = spawn(program, args, {
    cwd,
    env: { ...env, PWD: cwd },
    stdio: ["ignore", "ignore", "pipe"],
    timeout: 600_000,
  });
  started?.(child.pid ?? 0);
  let errors = "";
  child.stderr.on("data", (part: Buffer) => {
    errors = (errors + part).slice(-2000);
  });
  const status = await new Promise((resolve, reject) => child.on("exit", resolve).on("error", reject));
  if (status !== 0) throw new Error(`${program} ${args.join(" ")} ended with ${status}:\n${errors}`);
  return performance.now() - start;
}

/** Runs an agent through a plan, and checks that `proof`, the output of its last call, came back to the model. */
export async function runAgent(endpoint: Endpoint, launch: Launch, plan: Plan, proof = ""): Promise<Run> {
  let pid = 0;
  let peakMb = 0;
  const atEnd = (): void => {
    if (plan.steps > 0) peakMb = peakOfTree(pid);
  };
  const trace = endpoint.begin({ ...plan, atEnd });
  const wallMs = await runProcess(launch, (started) => {
    pid = started;
  });
  if (!trace.last || trace.gaps.length !== plan.steps || !trace.last.includes(proof)) {
    throw new Error(
      `${launch.command.join(" ")} did not do the work (${trace.gaps.length} steps): ${trace.last.slice(-800)}`,
    );
  }
  return { ...trace, last: "", wallMs, peakMb, meanStepMs: trace.gaps.reduce((a, b) => a + b, 0) / plan.steps };
}

function peakOfTree(pid: number): number {
  try {
    const own = Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1] ?? 0) / 1024;
    const children = readdirSync(`/proc/${pid}/task`).flatMap(
      (task) => readFileSync(`/proc/${pid}/task/${task}/children`, "utf8").match(/\d+/g) ?? [],
    );
    return children.reduce((sum, child) => sum + peakOfTree(Number(child)), own);
  } catch {
    // It ended while we looked.
    return 0;
  }
}
