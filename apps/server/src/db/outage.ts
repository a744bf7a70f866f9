import { setTimeout as sleep } from "node:timers/promises";

/** PostgreSQL's classes for a broken connection, a rolled-back transaction, no resources and a shutdown. */
const PASSING_STATES = /^(08|40|53|57P)\w+$|^25P03$/;
/** What `pg` throws without a code. */
const LOST_CONNECTION = /^(Connection terminated|Client (has encountered|was closed)|timeout exceeded when trying)/;
const SOCKET_CALLS = ["connect", "getaddrinfo"];
const PATIENCE_MS = 60_000;
const RETRY_MS = 250;

/** Whether an error means that the database was away, so that the same request may work in a moment. */
export function isOutage(error: Error): boolean {
  const { code = "", syscall = "" } = error as NodeJS.ErrnoException;
  if (SOCKET_CALLS.includes(syscall) || /^(ECONN\w+|EPIPE|ETIMEDOUT)$/.test(code)) return true;
  return PASSING_STATES.test(code) || LOST_CONNECTION.test(error.message);
}

/** For reads in the middle of a turn, where an error would be stored as the turn's own failure. */
export async function outlastOutage(read: () => Promise<void>): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; ; await sleep(RETRY_MS)) {
    try {
      return await read();
    } catch (error) {
      if (!(error instanceof Error && isOutage(error)) || Date.now() > deadline) throw error;
    }
  }
}
