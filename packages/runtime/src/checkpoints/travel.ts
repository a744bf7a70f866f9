import { AgentError } from "@zq/core";
import type { Session } from "../session/session.js";
import type { UndoOptions, UndoPlan } from "./checkpoints.js";
import { readRecord, writeRecord } from "./record-file.js";
import { Restoration } from "./restoration.js";
import type { Store } from "./store.js";
import { type Changes, listed, recordedKey, type TurnRecord } from "./turn-record.js";

const MAX_UNDONE = 100;

/** A turn that was taken back. */
interface Undone {
  turnSeq: number;
  text: string;
  /** The turn that came before it. It can be redone only while that one is the last. */
  previousSeq: number;
  /** Where the conversation stood. */
  toSeq: number;
  /** What brings the files back: each `before` is what the undo replaced. */
  changes: Changes;
  /** What its redo replaced, for when it is undone once more. */
  redone?: Changes;
}

/** Without `options`, only says what it would do. */
export async function undo(store: Store, session: Session, options?: UndoOptions): Promise<UndoPlan> {
  const { conversation, seq } = session.state;
  const turn = conversation.turns.at(-1);
  if (!turn) throw new AgentError("nothing_to_undo", "There is no turn to undo.");
  const file = store.layout.undone(session.id);
  const all = readRecord<Undone[]>(file) ?? [];
  const earlier = all.find(({ turnSeq }) => turnSeq === turn.seq);
  const record = readRecord<TurnRecord>(store.layout.turn(session.id, turn.seq));
  const pruned = !record && conversation.data.has(recordedKey(turn.seq));
  const warnings = pruned
    ? ["This turn's checkpoint has been pruned, so its files stay as they are."]
    : (record?.warnings ?? []);

  const step = { text: turn.text, toSeq: turn.seq - 1, changes: { ...record?.changes, ...earlier?.redone }, warnings };
  return travel(store, session, step, options, (reverse) => {
    // If an undo was cut short, only its own note still knows what it replaced.
    const changes = earlier && !earlier.redone ? { ...reverse, ...earlier.changes } : reverse;
    const previousSeq = conversation.turns.at(-2)?.seq ?? 0;
    const others = all.filter((undone) => undone !== earlier).slice(1 - MAX_UNDONE);
    writeRecord(file, [...others, { turnSeq: turn.seq, text: turn.text, previousSeq, toSeq: seq, changes }]);
  });
}

export async function redo(store: Store, session: Session, options?: UndoOptions): Promise<UndoPlan> {
  const file = store.layout.undone(session.id);
  const all = readRecord<Undone[]>(file) ?? [];
  const lastSeq = session.state.conversation.turns.at(-1)?.seq ?? 0;
  const undone = all.findLast(({ previousSeq }) => previousSeq === lastSeq);
  if (!undone)
    throw new AgentError(
      "nothing_to_redo",
      "There is nothing to redo. A redo follows an undo, before the next message.",
    );
  return travel(store, session, { ...undone, warnings: [] }, options, (reverse) => {
    undone.redone = { ...reverse, ...undone.redone };
    writeRecord(file, all);
  });
}

/** The way back is noted first, then the files move, then the conversation. Cut short anywhere, it can be run again. */
async function travel(
  store: Store,
  session: Session,
  { text, toSeq, changes, warnings }: { text: string; toSeq: number; changes: Changes; warnings: string[] },
  options: UndoOptions | undefined,
  noteWayBack: (reverse: Changes) => void,
): Promise<UndoPlan> {
  if ((options?.toSeq ?? toSeq) !== toSeq) {
    throw new AgentError("stale_undo", "The session has moved on since that preview. Look at a new one.");
  }
  const restoration = new Restoration(store, session.state.settings.roots);
  await restoration.prepare(changes, options?.force ?? false);
  if (options) {
    requireIdle(session);
    noteWayBack(restoration.reverse);
    await restoration.apply();
    await session.send({ type: "rewind", toSeq });
  }
  const { files, warnings: more } = restoration.plan;
  const kept = files.flatMap(({ path, conflict }) => (conflict ? [path] : []));
  if (options && kept.length > 0) {
    await session.send({ type: "remind", text: `These files may differ from what you last saw: ${listed(kept)}.` });
  }
  return { text, toSeq, files, warnings: [...more, ...warnings] };
}

export function requireIdle(session: Session): void {
  if (session.status !== "idle")
    throw new AgentError("busy", "A turn is in progress. Let it end or interrupt it, then try again.");
}
