import { sql } from "kysely";
import type { Db } from "../db/tables.js";

/** The right to run a session: one delivery of its job. A later delivery takes it away. */
export interface Lease {
  job: string;
  attempt: number;
}

/** Takes the session for this delivery, or confirms that it has it. Undefined if the delivery is out of date. */
export async function claim(
  db: Db,
  sessionId: string,
  { job, attempt }: Lease,
): Promise<{ tenant_id: string; claims: number } | undefined> {
  return db
    .updateTable("sessions")
    .set({ attempt, claims: sql`claims + case when attempt < ${attempt} then 1 else 0 end` })
    .where("id", "=", sessionId)
    .where("job", "=", job)
    .where("attempt", "<=", attempt)
    .returning(["tenant_id", "claims"])
    .executeTakeFirst();
}

/** Gives the session up if it has no work left. The next command that makes work adds a new job. */
export async function release(db: Db, sessionId: string, { job, attempt }: Lease): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable("sessions")
    .set({ job: null })
    .where("id", "=", sessionId)
    .where("job", "=", job)
    .where("attempt", "=", attempt)
    .where("active", "=", 0)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}
