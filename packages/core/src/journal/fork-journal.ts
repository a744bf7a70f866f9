import { AgentError } from "../agent-error.js";
import { requestId } from "../protocol/request.js";
import type { ForkOptions } from "../protocol/session-handle.js";
import { commandEntries } from "./command-entries.js";
import { type EntryBody, JOURNAL_VERSION, type JournalEntry } from "./entry.js";
import { dropEntries } from "./finish-call.js";
import { applyEntry, foldJournal } from "./fold.js";
import type { Journal } from "./journal.js";

/**
 * Copies a session into the empty journal of the session `sessionId`, with the parts that it holds. A turn that is open
 * at the cut is ended in the copy, so that no call runs in both.
 */
export async function forkJournal(
  source: Pick<Journal, "read" | "blobs">,
  target: Journal,
  { sessionId, messageId }: ForkOptions & { sessionId: string },
): Promise<void> {
  const all = await source.read(0);
  const entries = withOwnIds(freeQueuedIds(all.slice(0, cutOf(all, messageId))), sessionId);
  const state = foldJournal(entries);
  const add = (bodies: EntryBody[]): void => {
    for (const body of bodies) {
      const entry: JournalEntry = { v: JOURNAL_VERSION, seq: state.seq + 1, ts: Date.now(), ...body };
      entries.push(entry);
      applyEntry(state, entry);
    }
  };
  add(commandEntries(state, { type: "interrupt", withdraw: true }));
  add(dropEntries(state, new Map()));
  if (state.turn) add([{ type: "turn_ended", status: "interrupted", usage: state.turn.usage }]);
  // A rule or a stricter mode that came after the cut holds in the copy too.
  const changes = Object.assign(
    {},
    ...all.flatMap((entry) => (entry.type === "settings_changed" ? entry.changes : [])),
  );
  add(commandEntries(state, { type: "update", changes }));

  for (const hash of new Set(entries.flatMap(hashesOf))) {
    const bytes = await source.blobs?.get(hash);
    if (bytes) await target.blobs?.put(hash, bytes);
  }
  if (entries.length > 0) await target.append(0, entries, { durable: true });
}

/** How many entries come before the message. */
function cutOf(entries: readonly JournalEntry[], messageId: string | undefined): number {
  if (messageId === undefined) return entries.length;
  const index = entries.findLastIndex((entry) => "messageId" in entry && entry.messageId === messageId);
  if (index !== -1) return index;
  throw new AgentError("invalid_command", `This session has no message ${messageId}. Take the id from its view.`);
}

/** The copy takes back what is queued at the cut. Under its own id, such a message would be ignored if sent again. */
function freeQueuedIds(entries: readonly JournalEntry[]): JournalEntry[] {
  const queued = new Set(foldJournal(entries).queue.map(({ messageId }) => messageId));
  return entries.map((entry) =>
    entry.type === "message_queued" && queued.has(entry.messageId)
      ? { ...entry, messageId: `withdrawn-${entry.seq}` }
      : entry,
  );
}

/** A request's id names its session. */
function withOwnIds(entries: readonly JournalEntry[], sessionId: string): JournalEntry[] {
  const ids = new Map<string, string>();
  return entries.map((entry) => {
    if (entry.type === "request_closed") return { ...entry, requestId: ids.get(entry.requestId) ?? entry.requestId };
    if (entry.type !== "request_opened") return entry;
    const id = requestId(sessionId, entry.seq);
    ids.set(entry.request.id, id);
    return { ...entry, request: { ...entry.request, id } };
  });
}

function hashesOf(entry: JournalEntry): string[] {
  const parts = entry.type === "call_finished" ? entry.result.parts : "parts" in entry ? entry.parts : undefined;
  return parts?.flatMap((part) => ("hash" in part ? part.hash : [])) ?? [];
}
