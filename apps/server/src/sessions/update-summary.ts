import { entryToEvent, type JournalEntry } from "@zq/core";
import { type AgentRequest, reduceView, type SessionView } from "@zq/core/protocol";
import type { Db } from "../db/tables.js";
import { readView } from "./read-entries.js";
import { type Summary, summaryOf, viewOfSummary } from "./summary.js";

/** The summary after entries that were just stored. It brings the session's rows in `requests` up to date too. */
export async function updateSummary(
  trx: Db,
  { tenantId, sessionId }: { tenantId: string; sessionId: string },
  before: Summary,
  entries: readonly JournalEntry[],
): Promise<{ summary: Summary; status: SessionView["status"] }> {
  const asked = before.pending > 0 ? await pendingRequests(trx, sessionId) : [];
  const events = entries.flatMap((entry) => entryToEvent(sessionId, entry) ?? []);
  const rewinds = events.some(({ type }) => type === "rewound");
  const view = rewinds ? await readView(trx, sessionId) : reduceView(viewOfSummary(before, asked), events);

  const isPending = ({ id }: AgentRequest): boolean => view.pending.some((request) => request.id === id);
  for (const request of asked) {
    if (!isPending(request)) await trx.deleteFrom("requests").where("id", "=", request.id).execute();
  }
  for (const entry of entries) {
    if (entry.type !== "request_opened" || !isPending(entry.request)) continue;
    const { request, seq, ts } = entry;
    const row = { id: request.id, session_id: sessionId, tenant_id: tenantId, seq, created_at: ts };
    await trx
      .insertInto("requests")
      .values({ ...row, body: JSON.stringify(request) })
      .execute();
  }
  const summary = summaryOf(view);
  // A stop has no event, and a suspended turn needs a job to carry it out.
  if (summary.turn && entries.some(({ type }) => type === "stop_requested")) summary.turn = "open";
  return { summary, status: view.status };
}

async function pendingRequests(db: Db, sessionId: string): Promise<AgentRequest[]> {
  const rows = await db.selectFrom("requests").select("body").where("session_id", "=", sessionId).execute();
  return rows.map(({ body }) => JSON.parse(body) as AgentRequest);
}
