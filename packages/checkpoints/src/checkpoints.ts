import type { Command, SessionState } from "@zq/core";

/** What undo needs of a session. A `Session` of `@zq/runtime` is one. */
export interface UndoableSession {
  readonly id: string;
  readonly state: SessionState;
  send(command: Command): Promise<unknown>;
}

/** What an undo or a redo does. */
export interface UndoPlan {
  /** Names this plan, with the files as they stood. `recover` takes it once the plan has been carried out. */
  id?: string;
  /** The message that began the turn. */
  text: string;
  /** The entry that the conversation goes to. */
  toSeq: number;
  /**
   * Paths start from the workspace, and a folder's ends in a slash. `conflict` marks a file that someone else changed
   * too, or that may be the only copy of something. It is left alone unless you `force` it.
   */
  files: { path: string; action: "restore" | "delete"; conflict: boolean }[];
  /** How many files it overwrites or deletes. Each is first saved for `recover`. */
  saved?: number;
  /** What cannot be put back. */
  warnings: string[];
}

export interface UndoOptions {
  /** From the preview. The call fails with `stale_undo` if the session or one of the files has changed since. */
  id?: string;
  /** From the preview. Without `id`, it stands for the latest preview that this process gave. */
  toSeq?: number;
  /** Overwrites conflicts too. */
  force?: boolean;
}

/** The files that one undo or redo overwrote or deleted. They are kept for 30 days. */
export interface Recoverable {
  id: string;
  /** The message that began the turn. */
  text: string;
  /** Milliseconds since the epoch. */
  savedAt: number;
  paths: string[];
}

/** Takes turns back, files and conversation together. During a turn, undo, redo and their previews fail with `busy`. */
export interface Checkpoints {
  /** What `undo` would do. Fails with `nothing_to_undo`. */
  preview(session: UndoableSession, options?: Pick<UndoOptions, "force">): Promise<UndoPlan>;
  /** Takes the last turn back. In the result, `conflict` marks the files that were left alone. */
  undo(session: UndoableSession, options?: UndoOptions): Promise<UndoPlan>;
  /** What `redo` would do. Fails with `nothing_to_redo`, also once a new turn has begun. */
  previewRedo(session: UndoableSession, options?: Pick<UndoOptions, "force">): Promise<UndoPlan>;
  redo(session: UndoableSession, options?: UndoOptions): Promise<UndoPlan>;
  /** What the session's turns changed, as a unified diff. Empty if nothing. */
  diff(session: UndoableSession): Promise<string>;
  /** What the undos and redos of this workspace have replaced, the latest first. */
  recoverable(): Promise<Recoverable[]>;
  /** Brings those files back, or only `paths`. It overwrites nothing: where a name is taken, the copy goes beside it. */
  recover(id: string, paths?: readonly string[]): Promise<{ path: string; recoveredAs: string }[]>;
  /**
   * Runs work that changes the workspace for someone else, such as an upload, so that no running turn takes the change
   * for its own. `paths` are the files that it writes, or undefined if it may write any.
   */
  outsideTurns<Result>(paths: readonly string[] | undefined, work: () => Result | Promise<Result>): Promise<Result>;
  /** Drops the checkpoints of a session that is being deleted. What is recoverable stays. */
  forget(sessionId: string): Promise<void>;
}
