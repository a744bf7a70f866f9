import { spawn } from "node:child_process";
import type { Socket } from "node:net";
import type { HostProcess, ProcessExit, ProcessSpec } from "@zq/core";

/** Reads the process groups that are alive, and kills them when its input ends, as it does however we die. */
const WATCHDOG = `trap '' INT HUP TERM; while read -r line; do groups=$line; done; for g in $groups; do kill -9 "-$g"; done`;

const groups = new Set<number>();
let watchdog: Socket | undefined;

function tellWatchdog(): void {
  if (!watchdog) {
    const child = spawn("/bin/sh", ["-c", WATCHDOG], { detached: true, stdio: ["pipe", "ignore", "ignore"], env: {} });
    child.unref();
    watchdog = (child.stdin as Socket).on("error", () => undefined).unref();
  }
  watchdog.write(`${[...groups].join(" ")}\n`);
}

/** Starts a program in its own process group, which ends with this process, even on SIGKILL. */
export function spawnProcess({ command, args, cwd, env, stdin }: ProcessSpec): HostProcess {
  if (!watchdog) tellWatchdog();
  const child = spawn(command, args, { cwd, env: { ...process.env, ...env }, detached: true });
  const { pid } = child;
  child.stdin.on("error", () => undefined);
  if (!stdin) child.stdin.end();
  if (pid !== undefined) groups.add(pid);
  tellWatchdog();
  return {
    pid,
    stdout: child.stdout,
    stderr: child.stderr,
    write: (data) => void child.stdin.write(data),
    endInput: () => void child.stdin.end(),
    exited: new Promise<ProcessExit>((resolve, reject) => {
      child.on("error", reject).on("exit", (code, signal) => resolve({ code, signal }));
    }),
    kill() {
      if (pid === undefined || !groups.delete(pid)) return;
      try {
        process.kill(-pid, "SIGKILL");
      } catch {
        // The group has ended by itself.
      }
      tellWatchdog();
    },
  };
}
