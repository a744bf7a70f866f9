import { type State, sameState } from "./file-state.js";

const MAX_LISTED = 8;

export interface Change {
  before: State;
  after: State;
  /** Someone else changed it too while the turn was open, or the turn moved its only copy here. */
  shared?: boolean;
}

/** By absolute path. */
export type Changes = Record<string, Change>;

/** What one turn did to the files. */
export interface TurnRecord {
  changes: Changes;
  warnings: string[];
}

/** The key under which the journal notes that a turn has a record, so that a pruned one is not taken for an empty one. */
export function recordedKey(turnSeq: number): string {
  return `checkpoint:${turnSeq}`;
}

/** Adds a later change to a path's earlier one. */
export function addChange(changes: Changes, path: string, change: Change): void {
  const earlier = changes[path];
  if (sameState(change.before, change.after) || (earlier && sameState(earlier.after, change.after))) return;
  const shared = change.shared || earlier?.shared || (earlier && !sameState(earlier.after, change.before));
  const before = earlier ? earlier.before : change.before;
  if (sameState(before, change.after)) delete changes[path];
  else changes[path] = { before, after: change.after, shared: shared || undefined };
}

export function listed(paths: string[]): string {
  const more = paths.length - MAX_LISTED;
  return paths.slice(0, MAX_LISTED).join(", ") + (more > 0 ? ` and ${more} more` : "");
}
