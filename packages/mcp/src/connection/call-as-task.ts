import { errorMessage } from "@zq/core";
import type { CallOptions } from "./connection.js";

const MIN_POLL_MS = 250;
const MAX_POLL_MS = 10_000;

type Result = Record<string, unknown>;

/** Sends one request. */
export type Ask = (method: string, params: Result, options?: Partial<CallOptions>) => Promise<Result>;

/** Starts a task and waits for its result. While the server says that it is at work, that counts as progress. */
export async function callAsTask(ask: Ask, call: Result, options: CallOptions): Promise<Result> {
  const started = await ask("tools/call", { ...call, task: { ttl: options.timeout } }, options);
  const { taskId, pollInterval } = (started.task ?? {}) as Result;
  if (typeof taskId !== "string") return started;

  let shown: unknown;
  const poll = async (): Promise<void> => {
    const { statusMessage = "" } = await ask("tasks/get", { taskId }, { timeout: MAX_POLL_MS });
    options.onprogress({ progress: 0, message: statusMessage === shown ? "" : String(statusMessage) });
    shown = statusMessage;
  };
  const interval = Math.min(Math.max(Number(pollInterval) || 0, MIN_POLL_MS), MAX_POLL_MS);
  const timer = setInterval(() => poll().catch(() => undefined), interval);
  try {
    return await ask("tasks/result", { taskId }, options);
  } catch (error) {
    void ask("tasks/cancel", { taskId }).catch(() => undefined);
    // A plain error, since one that tells of an expired session would have the task started again.
    throw new Error(errorMessage(error));
  } finally {
    clearInterval(timer);
  }
}
