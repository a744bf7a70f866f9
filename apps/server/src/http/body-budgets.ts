import { Problem } from "./problem.js";

const MAX_BYTES_PER_TENANT = 64 * 2 ** 20;

/** Bounds the memory that each tenant's JSON bodies take on this node while their requests are open. */
export class BodyBudgets {
  readonly #held = new Map<string, number>();

  /** What `work` takes is given back when it ends. */
  async during<Result>(tenantId: string, work: (take: (bytes: number) => void) => Promise<Result>): Promise<Result> {
    let taken = 0;
    try {
      return await work((bytes) => {
        const held = (this.#held.get(tenantId) ?? 0) + bytes;
        if (held > MAX_BYTES_PER_TENANT) {
          const detail = `A tenant's open requests may hold ${MAX_BYTES_PER_TENANT} bytes. Let one end first.`;
          throw new Problem(429, "too_many_bytes", detail, { retryAfter: 1 });
        }
        this.#held.set(tenantId, held);
        taken += bytes;
      });
    } finally {
      const left = (this.#held.get(tenantId) ?? 0) - taken;
      if (left > 0) this.#held.set(tenantId, left);
      else this.#held.delete(tenantId);
    }
  }
}
