import type { Services } from "../services.js";
import { findSession } from "../sessions/session-queries.js";
import type { EventStream } from "./event-stream.js";

/** Sends each of a tenant's sessions as it stands after a change. Changes that come quickly are sent as one. */
export function followTenant(services: Services, stream: EventStream, tenantId: string): void {
  const changed = new Set<string>();
  let sending = false;

  async function sendChanged(): Promise<void> {
    sending = true;
    for (const sessionId of changed) {
      changed.delete(sessionId);
      const session = await findSession(services, tenantId, sessionId);
      stream.send(session ? { type: "session_changed", sessionId, session } : { type: "session_deleted", sessionId });
    }
    sending = false;
  }

  stream.onClose(
    services.bus.on("sessions", tenantId, (notice) => {
      if (!("sessionId" in notice) || (notice.type === "stored" && !notice.changed)) return;
      changed.add(notice.sessionId);
      if (!sending) sendChanged().catch(() => stream.end());
    }),
  );
}
