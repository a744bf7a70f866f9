import { setTimeout as sleep } from "node:timers/promises";
import type { Services } from "../services.js";

const PATIENCE_MS = 5000;
const POLL_MS = 25;

/** Before a deletion: interrupts one session or all of a tenant's, and gives their nodes a moment to end their tools. */
export async function stopSessions(
  { db, host }: Services,
  caller: { tenantId: string; actor: string },
  only?: string,
): Promise<void> {
  let query = db
    .selectFrom("sessions")
    .select("id")
    .where("tenant_id", "=", caller.tenantId)
    .where("job", "is not", null);
  if (only !== undefined) query = query.where("id", "=", only);
  const running = await query.execute();
  // A session that cannot even be opened can still be deleted.
  await Promise.allSettled(
    running.map(({ id }) =>
      host.command(caller, id, (session) => session.store({ type: "interrupt", withdraw: true })),
    ),
  );
  const deadline = Date.now() + PATIENCE_MS;
  while (running.length > 0 && Date.now() < deadline && (await query.limit(1).executeTakeFirst())) await sleep(POLL_MS);
}
