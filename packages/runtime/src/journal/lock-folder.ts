import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AgentError } from "@zq/core";

interface LockOptions {
  /** Tells the locks in one folder apart. */
  name: string;
  /** What is locked, for the error. */
  what: string;
  patienceMs: number;
}

let tickets = 0;

/**
 * Takes a lock that a dead process cannot hold, and returns the way to release it. Each contender leaves a ticket and
 * then looks for others, so there is no stale lock for two of them to take over at once.
 */
export async function lockFolder(folder: string, { name, what, patienceMs }: LockOptions): Promise<() => void> {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const mine = `${name}.${process.pid}.${startTime(process.pid) ?? 0}.${++tickets}.lock`;
  const release = (): void => rmSync(join(folder, mine), { force: true });
  const deadline = Date.now() + patienceMs;
  for (;;) {
    writeFileSync(join(folder, mine), "");
    const others = readdirSync(folder).filter(
      (file) => file.startsWith(`${name}.`) && file.endsWith(".lock") && file !== mine,
    );
    const holder = others.find(isHeld);
    if (!holder) {
      for (const stale of others) rmSync(join(folder, stale), { force: true });
      return release;
    }
    release();
    if (Date.now() >= deadline) {
      throw new AgentError("locked", `${what} is in use by process ${holder.split(".")[1]}. Close that one first.`);
    }
    await new Promise((resolve) => setTimeout(resolve, 5 + Math.random() * 40));
  }
}

function isHeld(ticket: string): boolean {
  const [, pid, started] = ticket.split(".");
  if (started !== "0") return startTime(Number(pid)) === started;
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

/** On Linux, tells a live process from one that has ended or that has reused its id. */
function startTime(pid: number): string | undefined {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, "utf8");
    const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
    return fields[0] === "Z" ? undefined : fields[19];
  } catch {
    return undefined;
  }
}
