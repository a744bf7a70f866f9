import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { AgentError } from "@zq/core";
import { isAlive, processIdentity } from "../process/process-identity.js";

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
  const mine = `${name}.${processIdentity()}.${++tickets}.lock`;
  const release = (): void => rmSync(join(folder, mine), { force: true });
  const deadline = Date.now() + patienceMs;
  for (;;) {
    writeFileSync(join(folder, mine), "");
    const others = readdirSync(folder).filter(
      (file) => file.startsWith(`${name}.`) && file.endsWith(".lock") && file !== mine,
    );
    const holder = others.find((ticket) => isAlive(ticket.slice(name.length + 1)));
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
