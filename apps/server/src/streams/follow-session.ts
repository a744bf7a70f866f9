import { type AgentEvent, entryToEvent, type JournalEntry } from "@zq/core";
import type { Notice } from "../db/backend.js";
import type { Services } from "../services.js";
import { readEntries } from "../sessions/read-entries.js";
import type { EventStream } from "./event-stream.js";
import { type Delta, endsResponse } from "./partial-response.js";

const PAGE = 100;
const MAX_WAITING = 10_000;

/** Sends a session's stored events after `after`, each once and in order, and the live ones between them. */
export function followSession(
  { db, bus, host }: Services,
  stream: EventStream,
  sessionId: string,
  after: number,
): void {
  /** The last entry that was passed. */
  let seq = after;
  /** The last entry that was looked for because a delta followed it. */
  let sought = 0;
  /** Deltas from before this entry are out of date. */
  let settled = 0;
  /** How many pieces of the present response were sent. */
  let pieces = 0;
  /** What arrived while the database was being read. */
  let waiting: Notice[] | undefined;

  function send(event: AgentEvent): void {
    if (endsResponse(event)) pieces = 0;
    if (endsResponse(event) || event.type === "tool_finished") settled = event.seq ?? settled;
    stream.send(event);
  }

  function sendEntry(entry: JournalEntry): void {
    const event = entryToEvent(sessionId, entry);
    seq = entry.seq;
    if (event) send(event);
  }

  function sendDelta({ event, after, index }: Delta): void {
    if (after < settled) return;
    if (index === 0 && pieces > 0) {
      send({
        type: "notice",
        kind: "retry",
        text: "The response was cut off, and starts again.",
        delayMs: 0,
        sessionId,
      });
    }
    // Who has missed a piece gets the response whole, when it ends.
    if (index !== undefined && index !== pieces) return;
    if (index !== undefined) pieces++;
    send(event);
  }

  async function catchUp(then: Notice[], joining = false): Promise<void> {
    waiting = then;
    for (let count = PAGE; count === PAGE && !stream.closed; ) {
      const entries = await readEntries(db, sessionId, { after: seq, limit: PAGE });
      for (const entry of entries) {
        sendEntry(entry);
        await stream.drained();
      }
      count = entries.length;
    }
    waiting = undefined;
    const partial = joining ? host.partialResponse(sessionId) : undefined;
    const soFar = partial?.events(sessionId) ?? [];
    // The deltas that came while the database was read are in `soFar`, if this node has the session's.
    for (const notice of then) if (notice.type !== "delta" || soFar.length === 0) take(notice);
    if (!partial || soFar.length === 0 || partial.after < settled || waiting) return;
    for (const event of soFar) stream.send(event);
    pieces = partial.count;
  }

  function read(then: Notice[] = [], joining = false): void {
    catchUp(then, joining).catch(() => stream.end());
  }

  function take(notice: Notice): void {
    if (notice.type === "session_deleted") stream.end();
    else if (waiting) {
      if (waiting.push(notice) > MAX_WAITING) stream.drop();
    } else if (notice.type === "delta") {
      if (notice.after <= Math.max(seq, sought)) sendDelta(notice);
      else {
        sought = notice.after;
        read([notice]);
      }
    } else if (notice.type === "stored" && notice.entries?.[0]?.seq === seq + 1) notice.entries.forEach(sendEntry);
    else if (notice.type !== "stored" || notice.seq > seq) read();
  }

  stream.onClose(bus.on("session", sessionId, take));
  stream.onHeartbeat(() => waiting ?? read());
  read([], true);
}
