import { AgentError } from "@zq/core";
import type { UndoOptions, UndoPlan } from "@zq/core/protocol";
import type { UndoableSession } from "../checkpoints.js";
import { type Changes, recordedKey, TurnRecord } from "../recording/turn-record.js";
import { readRecord, writeRecord } from "../storage/record-file.js";
import type { Store } from "../storage/store.js";
import { listed } from "./listed.js";
import { saveReplaced } from "./recoverable.js";
import { Restoration } from "./restoration.js";
import { whatToUndo } from "./what-to-undo.js";

const MAX_UNDONE = 100;

/** Without `apply`, it only says what it would do. */
type Options = UndoOptions & { apply: boolean };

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

export async function undo(store: Store, session: UndoableSession, options: Options): Promise<UndoPlan> {
  const { conversation, seq } = session.state;
  const turn = conversation.turns.at(-1);
  if (!turn) throw new AgentError("nothing_to_undo", "There is no turn to undo.");
  const file = store.layout.undone(session.id);
  const all = readRecord<Undone[]>(file) ?? [];
  const earlier = all.find(({ turnSeq }) => turnSeq === turn.seq);
  const record = new TurnRecord(store.layout.turn(session.id, turn.seq));
  const { changes: recorded, warnings } = whatToUndo(store, record);
  if (!record.stored && conversation.data.has(recordedKey(turn.seq))) {
    warnings.push("This turn's checkpoint has been pruned, so its files stay as they are.");
  }

  const step = { text: turn.text, toSeq: turn.seq - 1, changes: { ...recorded, ...earlier?.redone }, warnings };
  return restore(store, session, step, options, (reverse) => {
    // If an undo was cut short, only its own note still knows what it replaced.
    const changes = earlier && !earlier.redone ? { ...reverse, ...earlier.changes } : reverse;
    const previousSeq = conversation.turns.at(-2)?.seq ?? 0;
    const others = all.filter((undone) => undone !== earlier).slice(1 - MAX_UNDONE);
    writeRecord(file, [...others, { turnSeq: turn.seq, text: turn.text, previousSeq, toSeq: seq, changes }]);
  });
}

export async function redo(store: Store, session: UndoableSession, options: Options): Promise<UndoPlan> {
  const file = store.layout.undone(session.id);
  const all = readRecord<Undone[]>(file) ?? [];
  const lastSeq = session.state.conversation.turns.at(-1)?.seq ?? 0;
  const undone = all.findLast(({ previousSeq }) => previousSeq === lastSeq);
  if (!undone)
    throw new AgentError(
      "nothing_to_redo",
      "There is nothing to redo. A redo follows an undo, before the next message.",
    );
  return restore(store, session, { ...undone, warnings: [] }, options, (reverse) => {
    undone.redone = { ...reverse, ...undone.redone };
    writeRecord(file, all);
  });
}

/** The way back is noted first, then the files move, then the conversation. Cut short anywhere, it can be run again. */
async function restore(
  store: Store,
  session: UndoableSession,
  { text, toSeq, changes, warnings }: { text: string; toSeq: number; changes: Changes; warnings: string[] },
  options: Options,
  noteWayBack: (reverse: Changes) => void,
): Promise<UndoPlan> {
  const { apply, force = false } = options;
  if ((options.toSeq ?? toSeq) !== toSeq) {
    throw new AgentError("stale_undo", "The session has moved on since that preview. Look at a new one.");
  }
  const { roots } = session.state.settings;
  const restoration = new Restoration(store, roots);
  await restoration.prepare(changes, { force, keep: apply });
  const id = restoration.id(`${session.id} ${toSeq}`);
  if ((options.id ?? id) !== id) {
    throw new AgentError(
      "stale_undo",
      "A file has changed since that preview, so nothing was done. Look at a new one.",
    );
  }
  const { replaced } = restoration;
  const saved = Object.keys(replaced).length;
  if (apply) {
    requireIdle(session);
    if (saved > 0) saveReplaced(store, { id, text, savedAt: Date.now(), roots, files: replaced });
    noteWayBack(restoration.reverse);
    await restoration.apply();
    await session.send({ type: "rewind", toSeq });
  }
  const { files, warnings: more } = restoration.plan;
  const kept = files.flatMap(({ path, conflict }) => (conflict ? [path] : []));
  if (apply && kept.length > 0) {
    await session.send({ type: "remind", text: `These files may differ from what you last saw: ${listed(kept)}.` });
  }
  return { id, text, toSeq, files, saved, warnings: [...more, ...warnings] };
}

export function requireIdle({ state }: UndoableSession): void {
  if (state.turn || state.compacting || state.queue.length > 0)
    throw new AgentError("busy", "A turn is in progress. Let it end or interrupt it, then try again.");
}
