import type { UndoableSession } from "../checkpoints.js";
import type { CheckpointOptions } from "../create-checkpoints.js";
import { Pacer } from "../pacer.js";
import { addChange, type Changes, recordedKey, TurnRecord } from "../recording/turn-record.js";
import type { State } from "../snapshots/file-state.js";
import type { Store } from "../storage/store.js";

const MAX_CHARACTERS = 2_000_000;

/** Each file from before the first turn that changed it to after the last. Turns that were undone do not count. */
export async function sessionDiff(
  store: Store,
  session: UndoableSession,
  diffFile: CheckpointOptions["diffFile"],
): Promise<string> {
  const { turns, data } = session.state.conversation;
  const changes: Changes = {};
  let text = "";
  for (const { seq } of turns) {
    const record = new TurnRecord(store.layout.turn(session.id, seq));
    if (!record.stored && data.has(recordedKey(seq)))
      text = "The checkpoints of some earlier turns have been pruned.\n";
    for (const [path, change] of Object.entries(record.changes)) addChange(changes, path, change);
  }
  const isFile = (state: State): boolean => state !== null && state.kind !== "folder";
  const files = Object.entries(changes).filter(([, { before, after }]) => isFile(before) || isFile(after));
  const pacer = new Pacer();
  for (const [index, [file, change]] of files.sort(([a], [b]) => (a < b ? -1 : 1)).entries()) {
    if (pacer.due) await pacer.rest();
    const path = store.shown(file);
    const [before, after] = [change.before, change.after].map((state) =>
      isFile(state) ? (store.contents.read(state?.blob ?? "") ?? null) : undefined,
    );
    const mode =
      change.before && change.after && change.before.mode !== change.after.mode ? change.after.mode : undefined;
    const missing = before === null || after === null;
    text += missing
      ? `${path} changed, but there is no copy to compare.\n`
      : await diffFile({ path, before, after, mode });
    if (text.length > MAX_CHARACTERS) {
      return `${text.slice(0, MAX_CHARACTERS).toWellFormed()}\n[Cut here. ${files.length - index - 1} more files changed.]\n`;
    }
  }
  return text;
}
