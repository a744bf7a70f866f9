import { Problem } from "./problem.js";

/** An upload is held in memory until it is whole. */
const MAX_UPLOADS_PER_TENANT = 8;

const uploads = new Map<string, number>();

/** Runs `work` as one of the uploads that a tenant may have open on this node. */
export async function asUpload<Result>(tenantId: string, work: () => Promise<Result>): Promise<Result> {
  const count = uploads.get(tenantId) ?? 0;
  if (count >= MAX_UPLOADS_PER_TENANT) {
    const detail = `A tenant may send ${MAX_UPLOADS_PER_TENANT} uploads at once. Let one end first.`;
    throw new Problem(429, "too_many_uploads", detail, { retryAfter: 1 });
  }
  uploads.set(tenantId, count + 1);
  return work().finally(() => {
    const left = (uploads.get(tenantId) ?? 1) - 1;
    if (left > 0) uploads.set(tenantId, left);
    else uploads.delete(tenantId);
  });
}
