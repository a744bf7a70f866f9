import { AgentError } from "@zq/core";
import type { Db, DialectName } from "../db/tables.js";
import type { Quotas } from "../schemas/account.js";
import { tokensToday } from "./usage.js";

const DAY_MS = 86_400_000;

export const DEFAULT_QUOTAS: Quotas = {
  requestsPerMinute: 6000,
  concurrentTurns: 32,
  tokensPerDay: null,
  storageBytes: 10 * 2 ** 30,
};

export const NO_QUOTAS: Quotas = {
  requestsPerMinute: null,
  concurrentTurns: null,
  tokensPerDay: null,
  storageBytes: null,
};

/** An `AgentError`, so that it reads well as the end of a turn and as a response. */
export function quotaExceeded(quota: keyof Quotas, detail: string, retryAfter?: number): AgentError {
  return Object.assign(new AgentError("quota_exceeded", `${detail} (quota ${quota})`), { quota, retryAfter });
}

/** Part of the transaction that gives a session work, so that two nodes cannot both take the last place. */
export async function checkConcurrentTurns(trx: Db, dialect: DialectName, tenantId: string): Promise<void> {
  const query = trx.selectFrom("tenants").select("quotas").where("id", "=", tenantId);
  const tenant = await (dialect === "postgres" ? query.forNoKeyUpdate() : query).executeTakeFirst();
  const limit = tenant ? (JSON.parse(tenant.quotas) as Quotas).concurrentTurns : null;
  if (limit === null || (await runningTurns(trx, tenantId)) < limit) return;
  throw quotaExceeded(
    "concurrentTurns",
    `No more than ${limit} turns may run at once. Let one end, or interrupt it.`,
    1,
  );
}

export async function runningTurns(db: Db, tenantId: string): Promise<number> {
  const row = await db
    .selectFrom("sessions")
    .select(({ fn }) => fn.countAll().as("count"))
    .where("tenant_id", "=", tenantId)
    .where(({ eb, lit }) => eb("active", "=", lit(1)))
    .executeTakeFirst();
  return Number(row?.count ?? 0);
}

export async function checkTokens(db: Db, tenantId: string, { tokensPerDay }: Quotas): Promise<void> {
  if (tokensPerDay === null || (await tokensToday(db, tenantId)) < tokensPerDay) return;
  const detail = `Today's ${tokensPerDay} tokens are used up. Go on after midnight UTC, or ask the operator for more.`;
  throw quotaExceeded("tokensPerDay", detail, Math.ceil((DAY_MS - (Date.now() % DAY_MS)) / 1000));
}
