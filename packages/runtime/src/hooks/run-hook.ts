import { setTimeout as sleep } from "node:timers/promises";
import { errorMessage, type ProcessSpec, type Spawn } from "@zq/core";
import { findShell } from "@zq/tools-builtin";
import type { Hook } from "./hook.js";

const MAX_OUTPUT_BYTES = 4_000_000;
/** What a hook leaves running may hold its output open for ever. */
const OUTPUT_GRACE_MS = 250;

/** How a hook ended. `failure` says why it has no exit status. */
export type HookRun = { status: number; stdout: string; stderr: string } | { failure: string };

/** Runs a hook with `input` on its stdin. At its time limit or on `signal`, it and all that it started are ended. */
export async function runHook(hook: Hook, input: string, spawn: Spawn | false, signal: AbortSignal): Promise<HookRun> {
  if (!spawn) return { failure: "did not run, because no program may be started here" };
  let timer: NodeJS.Timeout | undefined;
  let stop = (): void => undefined;
  try {
    signal.throwIfAborted();
    const env = { CLAUDE_PROJECT_DIR: hook.folder, ZQ_PROJECT_DIR: hook.folder };
    const child = spawn({ ...programOf(hook), cwd: hook.folder, env, stdin: true, unref: true });
    let timedOut = false;
    stop = (): void => child.kill();
    signal.addEventListener("abort", stop);
    timer = setTimeout(() => {
      timedOut = true;
      stop();
    }, hook.timeoutSeconds * 1000);
    const [stdout, stderr] = [collect(child.stdout), collect(child.stderr)];
    child.write(input);
    child.endInput();
    const exit = await child.exited;
    await Promise.race([Promise.all([stdout.ended, stderr.ended]), sleep(OUTPUT_GRACE_MS, undefined, { ref: false })]);
    if (timedOut)
      return { failure: `was stopped after ${hook.timeoutSeconds} s. Raise its "timeout" if it needs longer` };
    if (exit.code === null) return { failure: `was ended by ${exit.signal}` };
    return { status: exit.code, stdout: stdout.text(), stderr: stderr.text() };
  } catch (error) {
    return { failure: `could not start: ${errorMessage(error)}` };
  } finally {
    clearTimeout(timer);
    signal.removeEventListener("abort", stop);
  }
}

function programOf({ command, args, folder }: Hook): Pick<ProcessSpec, "command" | "args"> {
  const fill = (word: string): string => word.replace(/\$\{CLAUDE_PROJECT_DIR\}/g, () => folder);
  if (args) return { command: fill(command), args: args.map(fill) };
  const { program, language } = findShell();
  return { command: program, args: language === "bash" ? ["-c", command] : ["-NoProfile", "-Command", command] };
}

function collect(stream: AsyncIterable<Uint8Array>): { ended: Promise<void>; text(): string } {
  const chunks: Uint8Array[] = [];
  const read = async (): Promise<void> => {
    let bytes = 0;
    for await (const chunk of stream) {
      if (bytes < MAX_OUTPUT_BYTES) chunks.push(chunk);
      bytes += chunk.length;
    }
  };
  return { ended: read().catch(() => undefined), text: () => Buffer.concat(chunks).toString().trim() };
}
