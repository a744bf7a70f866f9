import type { EndpointFailure, FailureCode } from "./endpoint-failure.js";

const FIRST_DELAY_MS = 500;
const MAX_BACKOFF_MS = 30_000;
/** A longer wait is the user's to decide on. */
const MAX_WAIT_MS = 600_000;

/** What is not listed would only fail again: a refused key, an empty account, a bad request. */
const RETRIES: Partial<Record<FailureCode, number>> = {
  rate_limit: 8,
  server_error: 5,
  network: 5,
  cut_response: 3,
  stalled: 2,
  unreachable: 2,
  bad_tool_call: 2,
};

/** How long to wait before retry number `attempt`, or undefined to give up. */
export function retryDelay(failure: EndpointFailure, attempt: number, maxRetries = Infinity): number | undefined {
  const { code, retryAfterMs } = failure;
  if (attempt > Math.min(RETRIES[code] ?? 0, maxRetries)) return undefined;
  if (retryAfterMs !== undefined) return retryAfterMs <= MAX_WAIT_MS ? Math.ceil(retryAfterMs) : undefined;
  return Math.round(Math.min(FIRST_DELAY_MS * 2 ** (attempt - 1), MAX_BACKOFF_MS) * (1 - Math.random() / 4));
}

export function describeWait(ms: number): string {
  if (ms > 2 * 3_600_000) return `${Math.ceil(ms / 3_600_000)} hours`;
  return ms > 120_000 ? `${Math.ceil(ms / 60_000)} minutes` : `${Math.ceil(ms / 1000)} s`;
}
