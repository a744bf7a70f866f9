import { AgentError } from "@zq/core";
import type { UndoOptions, UndoPlan } from "@zq/core/protocol";
import type { UndoableSession } from "../checkpoints.js";
import { type Changes, recordedKey, TurnRecord } from "../recording/turn-record.js";
import { writeRecord } from "../storage/record-file.js";
import type { Store } from "../storage/store.js";
import { listed } from "./listed.js";
import { mergeTurns } from "./merge-turns.js";
import { saveReplaced } from "./recoverable.js";
import { Restoration } from "./restoration.js";
import { readUndone, type Undone } from "./undone.js";
import { whatToUndo } from "./what-to-undo.js";

const MAX_UNDONE = 100;

/** Without `apply`, it only says what it would do. */
type Options = UndoOptions & { apply: boolean };

/** What one undo or redo moves. */
interface Step {
  text: string;
  toSeq: number;
  changes: Changes;
  warnings: string[];
  /** For the model, where the files and the conversation part ways. */
  reminder?: string;
}

export async function undo(store: Store, session: UndoableSession, options: Options): Promise<UndoPlan> {
  const { conversation, seq } = session.state;
  const { only, force = false } = options;
  const { turnSeq = conversation.turns.at(-1)?.seq } = options;
  const turns = conversation.turns.filter((turn) => turn.seq >= (turnSeq ?? 0));
  const [first] = turns;
  if (turnSeq === undefined) throw new AgentError("nothing_to_undo", "There is no turn to undo.");
  if (first?.seq !== turnSeq) {
    throw new AgentError("nothing_to_undo", `No turn begins at ${turnSeq}. Take the seq of a message from the view.`);
  }
  const lastSeq = turns.length > 1 ? turns.at(-1)?.seq : undefined;
  const previousSeq = conversation.turns.at(only === "files" ? -1 : -1 - turns.length)?.seq ?? 0;
  const all = readUndone(store, session.id);
  const earlier = all.find((old) => old.turnSeq === turnSeq && old.lastSeq === lastSeq && old.only === only);
  const { changes, warnings } = changesOf(store, session, turns, force);
  const paths = listed(Object.keys(changes).map((path) => store.shown(path)));
  // Forced, several turns go further back than the undo that was redone.
  const wanted = force && lastSeq ? { ...earlier?.redone, ...changes } : { ...changes, ...earlier?.redone };
  const step: Step = { text: first.text, toSeq: turnSeq - 1, changes: wanted, warnings };
  if (only === "conversation") {
    Object.assign(step, { changes: {}, warnings: [] });
    step.reminder = paths && `Later turns were taken back, and their changes to these files were kept: ${paths}.`;
  } else if (only === "files") {
    step.toSeq = seq;
    step.reminder = paths && `The user took back your latest changes to these files. Read them again: ${paths}.`;
  }
  return restore(store, session, step, options, (reverse) => {
    // If an undo was cut short, only its own note still knows what it replaced.
    const changes = earlier && !earlier.redone ? { ...reverse, ...earlier.changes } : reverse;
    const others = all.filter((undone) => undone !== earlier).slice(1 - MAX_UNDONE);
    const undone: Undone = { turnSeq, lastSeq, only, text: first.text, previousSeq, toSeq: seq, changes };
    writeRecord(store.layout.undone(session.id), [...others, undone]);
  });
}

function changesOf(
  store: Store,
  { id, state }: UndoableSession,
  turns: readonly { seq: number }[],
  force: boolean,
): Pick<Step, "changes" | "warnings"> {
  const each = turns.map(({ seq }) => {
    const record = new TurnRecord(store.layout.turn(id, seq));
    const found = whatToUndo(store, record);
    if (!record.stored && state.conversation.data.has(recordedKey(seq))) {
      const whose = turns.length > 1 ? "A turn's" : "This turn's";
      found.warnings.push(`${whose} checkpoint has been pruned, so its files stay as they are.`);
    }
    return found;
  });
  const { changes, partly } = mergeTurns(
    each.map((turn) => turn.changes),
    force,
  );
  const warnings = [...new Set(each.flatMap((turn) => turn.warnings))];
  if (partly.length > 0) {
    warnings.push(
      `Taken back only as far as someone else's change: ${listed(partly.map((path) => store.shown(path)))}.`,
    );
  }
  return { changes, warnings };
}

export async function redo(store: Store, session: UndoableSession, options: Options): Promise<UndoPlan> {
  const file = store.layout.undone(session.id);
  const all = readUndone(store, session.id);
  const lastSeq = session.state.conversation.turns.at(-1)?.seq ?? 0;
  // Redoing only the files leaves the same turn last.
  const undone = all.findLast(
    ({ previousSeq, only, redone }) => previousSeq === lastSeq && !(only === "files" && redone),
  );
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
  { text, toSeq, changes, warnings, reminder }: Step,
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
    if (toSeq !== session.state.seq) await session.send({ type: "rewind", toSeq });
    if (reminder) await session.send({ type: "remind", text: reminder });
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
