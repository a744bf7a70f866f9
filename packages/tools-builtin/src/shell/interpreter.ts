/** What a terminal would remember between commands. */
export interface ShellState {
  cwd?: string;
  /** Code in the shell's own language that brings back the rest, as changes to a fresh environment. */
  restore?: string;
}

export interface CommandRequest {
  command: string;
  state: ShellState;
  /** A background command leaves the state as it is. */
  background: boolean;
  /** The bytes are gone once it returns. */
  onOutput(bytes: Uint8Array): void;
  /** Gets what its processes print after the command itself has ended. */
  onLateOutput(bytes: Uint8Array): void;
}

export interface CommandExit {
  /** Null if the shell itself was ended. */
  code: number | null;
  /** Missing if the command left no chance to take it, as with `exec`. */
  state?: ShellState | "too_large";
  /** Whether processes that it started are still running. */
  leftovers?: boolean;
}

export interface RunningCommand {
  /** Rejects if the shell could not start. */
  exited: Promise<CommandExit>;
  /** Settles when the processes that it left behind have ended too. */
  closed: Promise<void>;
  /** Ends all that it started. */
  stop(): Promise<void>;
}

/** One kind of shell under one confinement. It runs one foreground command at a time. */
export interface Interpreter {
  readonly alive: boolean;
  start(request: CommandRequest): RunningCommand;
  /** Ends it with all its processes. */
  close(): void;
}

export const MAX_STATE_BYTES = 4_000_000;

/** Keeps programs from waiting for a person, and their output plain and prompt. */
export const UNATTENDED: Record<string, string> = {
  TERM: "dumb",
  NO_COLOR: "1",
  PAGER: "cat",
  GIT_PAGER: "cat",
  MANPAGER: "cat",
  // Git then takes the message as it stands, and refuses an empty one.
  GIT_EDITOR: "true",
  GIT_SEQUENCE_EDITOR: "true",
  EDITOR: "false",
  VISUAL: "false",
  GIT_TERMINAL_PROMPT: "0",
  DEBIAN_FRONTEND: "noninteractive",
  PYTHONUNBUFFERED: "1",
};

export const FOLDER_GONE = "The command was not run, because the folder to run it in is gone or never existed.";
