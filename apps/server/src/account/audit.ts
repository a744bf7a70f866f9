import { type Db, storable } from "../db/tables.js";
import type { AuditEntry } from "../schemas/account.js";

const MAX_TEXT = 2000;

export async function audit(db: Db, entry: Omit<AuditEntry, "id" | "at">): Promise<void> {
  const { tenantId, actor, action, subject, sessionId, decision, rule } = entry;
  const text = (value: string): string => storable(value.length > MAX_TEXT ? `${value.slice(0, MAX_TEXT)}…` : value);
  await db
    .insertInto("audit")
    .values({
      tenant_id: tenantId,
      at: Date.now(),
      actor,
      action,
      subject: text(subject),
      session_id: sessionId ?? null,
      decision: decision ?? null,
      rule: rule === undefined ? null : text(rule),
    })
    .execute();
}

export async function readAudit(
  db: Db,
  { tenant, session, cursor, limit }: { tenant?: string; session?: string; cursor?: string; limit: number },
): Promise<{ entries: AuditEntry[]; next?: string }> {
  let query = db
    .selectFrom("audit")
    .selectAll()
    .orderBy("id", "desc")
    .limit(limit + 1);
  if (tenant !== undefined) query = query.where("tenant_id", "=", tenant);
  if (session !== undefined) query = query.where("session_id", "=", session);
  if (cursor !== undefined) query = query.where("id", "<", Number(cursor));
  const rows = await query.execute();
  const entries = rows.slice(0, limit).map((row) => ({
    id: `${row.id}`,
    at: row.at,
    tenantId: row.tenant_id,
    actor: row.actor,
    action: row.action,
    subject: row.subject,
    sessionId: row.session_id ?? undefined,
    decision: row.decision ?? undefined,
    rule: row.rule ?? undefined,
  }));
  return { entries, next: rows.length > limit ? entries.at(-1)?.id : undefined };
}
