import type { UndoOptions } from "@zq/core/protocol";
import type { Changes } from "../recording/turn-record.js";
import { readRecord } from "../storage/record-file.js";
import type { Store } from "../storage/store.js";

/** One or more turns that were taken back together. */
export interface Undone extends Pick<UndoOptions, "only"> {
  turnSeq: number;
  /** The last of them, if there were several. */
  lastSeq?: number;
  text: string;
  /** The last turn that stayed. They can be redone only while that one is the last. */
  previousSeq: number;
  /** Where the conversation stood. */
  toSeq: number;
  /** What brings the files back: each `before` is what the undo replaced. */
  changes: Changes;
  /** What its redo replaced, for when it is undone once more. */
  redone?: Changes;
}

export function readUndone(store: Store, sessionId: string): Undone[] {
  return readRecord<Undone[]>(store.layout.undone(sessionId)) ?? [];
}
