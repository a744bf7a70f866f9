import { basename } from "node:path";

export interface Argument {
  /** Without its quotes. */
  value: string;
  /** Whether the program gets exactly `value`. Not so for a glob, a `~` or an expansion. */
  exact: boolean;
}

/** A change of folder on the way to a program. Without `to`, it is not known where it leads. */
export interface FolderStep {
  to?: string;
  /** It may not have run. */
  optional?: boolean;
  previous?: FolderStep;
}

/** One program with its arguments. */
export interface Part {
  /** The latest change of folder before it. */
  folder?: FolderStep;
  words: Argument[];
  /** What it runs in turn, as `sudo`, `xargs` and `bash -c` do. */
  runs: WrappedCommand[];
}

export interface WrappedCommand extends ParsedCommand {
  /** The index of the word at which it starts. */
  at: number;
}

export interface ParsedCommand {
  /** Every program in it, those in substitutions and function bodies too. */
  parts: Part[];
  /** The files of its redirections, and the words of its loops and assignments, which may be files. */
  files: { word: Argument; write: boolean; folder?: FolderStep }[];
  /** Whether running `parts` is all that it can do: no substitution, assignment, written file or unread syntax. */
  plain: boolean;
  /** It has a loop or a background command, so its parts may not run once each and in order. */
  unordered?: boolean;
}

/** The name that a program goes by, wherever it lies. */
export function programOf(words: readonly { value: string }[]): string {
  return basename(words[0]?.value ?? "")
    .toLowerCase()
    .replace(/\.exe$/, "");
}

/** A command with all that its parts run in turn. */
export function flatten(command: ParsedCommand): ParsedCommand[] {
  return [command, ...command.parts.flatMap(({ runs }) => runs.flatMap(flatten))];
}
