import { existsSync } from "node:fs";
import { type State, sameState } from "../snapshots/file-state.js";
import { appendRecords, LineReader } from "../storage/record-file.js";

export interface Change {
  before: State;
  after: State;
  /** Someone else changed it too while the turn was open, or the turn moved its only copy here. */
  shared?: boolean;
  /** A command made it, so nothing says where its content came from. */
  byCommand?: boolean;
}

/** By absolute path. */
export type Changes = Record<string, Change>;

/** A `warning` is a sentence, `only-copy` is the hash of a content, and `committed` has no text. The others name a path. What `vanished` may only have been `renamed`. */
export type NoteKind =
  "warning" | "moved-in" | "vanished" | "renamed" | "only-copy" | "uncovered" | "unreadable" | "committed";

type Line = { path: string; change: Change } | { note: NoteKind; text: string };

/** What one turn did to the files. It is stored as lines that are only ever added to. */
export class TurnRecord {
  readonly changes: Changes = {};
  readonly stored: boolean;
  readonly #notes = new Map<NoteKind, Set<string>>();
  #unsaved: Line[] = [];

  constructor(private readonly file: string) {
    this.stored = existsSync(file);
    for (const line of this.stored ? new LineReader(file).newRecords<Line>() : []) this.#apply(line);
  }

  notes(kind: NoteKind): string[] {
    return [...(this.#notes.get(kind) ?? [])];
  }

  note(kind: NoteKind, text = ""): void {
    if (!this.#notes.get(kind)?.has(text)) this.#add({ note: kind, text });
  }

  change(path: string, change: Change): void {
    this.#add({ path, change });
  }

  save(): void {
    appendRecords(this.file, this.#unsaved);
    this.#unsaved = [];
  }

  #add(line: Line): void {
    this.#apply(line);
    this.#unsaved.push(line);
  }

  #apply(line: Line): void {
    if ("change" in line) addChange(this.changes, line.path, line.change);
    else this.#notes.set(line.note, (this.#notes.get(line.note) ?? new Set<string>()).add(line.text));
  }
}

/** The key under which the journal notes that a turn has a record, so that a pruned one is not taken for an empty one. */
export function recordedKey(turnSeq: number): string {
  return `checkpoint:${turnSeq}`;
}

/** Adds a later change to a path's earlier one. */
export function addChange(changes: Changes, path: string, change: Change): void {
  const earlier = changes[path];
  if (sameState(change.before, change.after) || (earlier && sameState(earlier.after, change.after))) return;
  const changedBetween = earlier !== undefined && !sameState(earlier.after, change.before);
  const shared = change.shared || earlier?.shared || changedBetween || undefined;
  const before = earlier ? earlier.before : change.before;
  if (sameState(before, change.after)) delete changes[path];
  else changes[path] = { before, after: change.after, shared, byCommand: change.byCommand || earlier?.byCommand };
}
