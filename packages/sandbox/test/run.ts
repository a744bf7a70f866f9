import { text } from "node:stream/consumers";
import type { ProcessSpec, Spawn } from "@zq/core";

/** Runs a line of bash to its end. */
export async function run(spawn: Spawn, line: string, spec: Partial<ProcessSpec> = {}) {
  const child = spawn({ command: "bash", args: ["--norc", "-c", `exec 2>&1; ${line}`], ...spec });
  const [{ code }, stdout, stderr] = await Promise.all([child.exited, text(child.stdout), text(child.stderr)]);
  child.kill();
  return { code, output: stdout + stderr };
}
