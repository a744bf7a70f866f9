import type { Command } from "./commands.js";
import type { AgentEvent } from "./events.js";
import type { SessionView } from "./view.js";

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
  /** For an undo: the `seq` of the user's message that began a turn. That turn and all later ones are taken back. */
  turnSeq?: number;
  /** For an undo: takes back only this, and leaves the other as it is. */
  only?: "conversation" | "files";
}

export interface ForkOptions {
  /** The copy ends just before this message of the user's. Without it, the whole session is copied. */
  messageId?: string;
}

/** One session, in this process or on a server. A method that fails rejects with an error that has a stable `code`. */
export interface SessionHandle {
  readonly id: string;
  /** Resolves with the command's own events once it is stored. The work that follows goes on in the background. */
  send(command: Command): Promise<AgentEvent[]>;
  /** The stored events after `afterSeq`, what is in progress, and then the live events, until `signal` fires. */
  subscribe(afterSeq?: number, signal?: AbortSignal): AsyncGenerator<AgentEvent, void>;
  /** The session as it stands. Keep it current with `reduceView` and `subscribe(view.seq)`. */
  view(): Promise<SessionView>;
  /** The bytes of a `Part`. */
  blob(hash: string): Promise<Uint8Array>;
  /** What its turns changed, as a unified diff for people. Empty if nothing. */
  diff(): Promise<string>;
  /** The same changes, byte for byte, as a file for `git apply`. */
  patch(): Promise<Uint8Array>;
  /** Takes the last turn back, files and conversation. With `preview`, it only says what it would do. */
  undo(options?: UndoOptions & { preview?: boolean }): Promise<UndoPlan>;
  redo(options?: UndoOptions & { preview?: boolean }): Promise<UndoPlan>;
  /** A new, idle session with a copy of this conversation and its present settings. No file is changed. */
  fork(options?: ForkOptions): Promise<SessionHandle>;
}
