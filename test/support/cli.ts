import { type ChildProcess, spawn } from "node:child_process";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

export const CLI = fileURLToPath(new URL("../../apps/cli/bin/zqagent.js", import.meta.url));
export const API_KEY = "sk-test-0123456789abcdef";

export interface CliRun {
  cwd: string;
  /** The endpoint's base URL. Without it there is no connection. */
  url?: string;
  env?: NodeJS.ProcessEnv;
  /** `null` leaves stdin open and silent. */
  input?: string | null;
}

export interface CliResult {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Starts the built CLI. */
export function startCli(
  args: string[],
  { cwd, url, env, input = "" }: CliRun,
): { child: ChildProcess; done: Promise<CliResult> } {
  const connection = url ? { OPENAI_BASE_URL: url, OPENAI_API_KEY: API_KEY, OPENAI_MODEL: "scripted" } : {};
  const child = spawn(process.execPath, [CLI, ...args], {
    cwd,
    env: { ...process.env, LC_ALL: "C.UTF-8", ...connection, ...env },
  });
  onTestFinished(() => void child.kill("SIGKILL"));
  child.stdin.on("error", () => undefined);
  if (input !== null) child.stdin.end(input);
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"] as const) {
    child[name].setEncoding("utf8").on("data", (text: string) => {
      output[name] += text;
    });
  }
  return { child, done: new Promise((resolve) => child.on("close", (status) => resolve({ status, ...output }))) };
}

export function runCli(args: string[], run: CliRun): Promise<CliResult> {
  return startCli(args, run).done;
}
