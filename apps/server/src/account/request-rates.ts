import { quotaExceeded } from "./quotas.js";

const MINUTE_MS = 60_000;

/** A token bucket for each tenant on this node. It holds a minute's requests. */
export class RequestRates {
  readonly #buckets = new Map<string, { spent: number; at: number }>();

  take(tenantId: string, perMinute: number | null, now: number = performance.now()): void {
    if (perMinute === null) return;
    const bucket = this.#buckets.get(tenantId) ?? { spent: 0, at: now };
    bucket.spent = Math.max(0, Math.min(bucket.spent, perMinute) - ((now - bucket.at) * perMinute) / MINUTE_MS);
    bucket.at = now;
    this.#buckets.set(tenantId, bucket);
    if (bucket.spent + 1 > perMinute) {
      const seconds = Math.ceil(((bucket.spent + 1 - perMinute) * 60) / Math.max(perMinute, 1));
      throw quotaExceeded("requestsPerMinute", `The limit is ${perMinute} requests a minute. Slow down.`, seconds);
    }
    bucket.spent++;
  }
}
