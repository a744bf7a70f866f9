import { basename } from "node:path";

export interface Argument {
  /** Without its quotes. */
  value: string;
  /** Whether the program gets exactly `value`. Not so for a glob, a `~` or an expansion. */
  exact: boolean;
}

/** One program with its arguments. */
export interface Part {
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
  /** The files of its redirections. */
  files: { path: string; write: boolean }[];
  /** Whether running `parts` is all that it can do: no substitution, assignment, written file or unread syntax. */
  plain: boolean;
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
