/** PostgreSQL's classes for a broken connection, a rolled-back transaction, no resources and a shutdown. */
const PASSING_STATES = /^(08|40|53|57P)\w+$|^25P03$/;
/** What `pg` throws without a code. */
const LOST_CONNECTION = /^(Connection terminated|Client (has encountered|was closed)|timeout exceeded when trying)/;
const SOCKET_CALLS = ["connect", "getaddrinfo"];

/** Whether an error means that the database was away, so that the same request may work in a moment. */
export function isOutage(error: Error): boolean {
  const { code = "", syscall = "" } = error as NodeJS.ErrnoException;
  if (SOCKET_CALLS.includes(syscall) || /^(ECONN\w+|EPIPE|ETIMEDOUT)$/.test(code)) return true;
  return PASSING_STATES.test(code) || LOST_CONNECTION.test(error.message);
}
