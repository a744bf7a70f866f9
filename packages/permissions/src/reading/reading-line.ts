import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { resolve } from "node:path";
import type { AskingPart, Root, Target } from "@zq/core";
import { realOrSame } from "@zq/host";
import type { RuleSet } from "../rules/rule-set.js";
import type { Argument, ParsedCommand, Part } from "../shell/part.js";
import { checkName, type Names } from "./check-names.js";
import { checkRepository } from "./check-repository.js";
import { Doubt, doubt } from "./doubt.js";
import { READERS } from "./programs.js";
import { ReadablePaths } from "./readable-paths.js";

const MAX_FOLDERS = 16;
const HERE: Argument = { value: ".", exact: true };
/** Built-ins after which the rest of the line may mean something else, or stand somewhere else. */
const CHANGES_SHELL =
  /^(\.|alias|builtin|cd|command|declare|enable|eval|exec|export|hash|popd|pushd|read|set|shopt|source|trap|typeset|unset)$/;
/** A `cd` that opens the line, and that nothing can skip or undo. */
const OPENING_CD = /^\s*cd +([\w./@+-]+|'[^']*'|"[^"\\]*") *(&&|;|\n)/;

export interface ReadingSituation {
  target: Target & { kind: "command" };
  workspace: string;
  roots: readonly Root[];
  deny: RuleSet;
  env: NodeJS.ProcessEnv;
}

/** Tells which parts of one shell line provably only read inside the roots. It must be shown each part, in order. */
export class ReadingLine {
  readonly #command: ParsedCommand;
  readonly #situation: ReadingSituation;
  readonly #paths: ReadablePaths;
  readonly #names: Names;
  /** Every folder that the shell may stand in by now, as the shell spells it. */
  #folders: string[];
  /** The built-in after which nothing more can be proved. */
  #changedBy: string | undefined;

  constructor(command: ParsedCommand, situation: ReadingSituation) {
    const { target, workspace, roots, deny, env } = situation;
    const real = roots.map((root) => ({ ...root, path: realOrSame(root.path) }));
    this.#command = command;
    this.#situation = situation;
    this.#folders = [resolve(workspace, target.cwd ?? ".")];
    this.#paths = new ReadablePaths(
      real.map(({ path }) => path),
      (path) => deny.forPath(path, false) !== undefined,
    );
    this.#names = {
      env,
      redefined: target.redefined ?? [],
      searchPath: target.searchPath ?? env.PATH ?? "",
      writableRoots: real.flatMap(({ path, writable }) => (writable ? path : [])),
    };
  }

  /** Undefined if the part only reads. */
  doubtOf(part: Part): Omit<AskingPart, "command"> | undefined {
    try {
      this.#prove(part);
      return undefined;
    } catch (error) {
      const program = part.words[0]?.value ?? "";
      if (CHANGES_SHELL.test(program)) this.#changedBy ??= program;
      // A file that cannot be looked at proves nothing either.
      return error instanceof Doubt ? error.why : {};
    }
  }

  #prove(part: Part): void {
    const [name, ...args] = part.words;
    const program = name?.exact ? name.value : "";
    const reader = READERS.get(program);
    if ((!reader && program !== "cd") || this.#command.unordered) throw new Doubt();
    // The card already says why that `cd` asks.
    if (this.#changedBy === "cd") throw new Doubt();
    if (this.#changedBy) doubt("redefined", this.#changedBy);
    checkName(program, this.#names);
    this.#checkInputs();
    if (!reader) {
      this.#enter(args, part === this.#command.parts[0]);
      return;
    }
    const reads = reader(program === "rg" ? [...ripgrepDefaults(this.#situation.env), ...args] : args);
    const { hasReadPaths } = this.#situation.deny;
    for (const start of this.#folders) {
      let folder = this.#inside(HERE, start);
      for (const word of reads.git?.folders ?? []) folder = this.#inside(word, folder);
      const foldersAmong = (words: Argument[]): string[] =>
        words.flatMap((word) => this.#paths.of(word, folder)).filter(isFolder);
      const [named] = foldersAmong(reads.paths);
      if (named && reads.filesOnly) doubt("option", named);
      // It would come upon the denied files by itself.
      if (hasReadPaths && reads.git?.showsFiles) doubt("denied", folder);
      const [walked] = hasReadPaths && reads.walks ? foldersAmong(reads.walks.length > 0 ? reads.walks : [HERE]) : [];
      if (walked) doubt("denied", walked);
      if (reads.git) checkRepository(folder, reads.git.comparesFiles, this.#paths, this.#names.env.HOME ?? homedir());
    }
  }

  /** The files of `<`. Which part each belongs to is not kept, so they must be readable from wherever any part runs. */
  #checkInputs(): void {
    for (const folder of this.#folders) for (const { word } of this.#command.files) this.#paths.of(word, folder);
  }

  #enter(args: Argument[], isFirst: boolean): void {
    const [to] = args;
    if (!to?.exact || args.length > 1 || /^(-|$)/.test(to.value)) doubt("outside", to?.value ?? "~");
    // Bash takes `..` off the path as it is spelled, and follows the links only if that fails.
    const reached = this.#folders.flatMap((folder) => {
      const spelled = resolve(folder, to.value);
      const physical = this.#inside(to, folder);
      return this.#inside({ value: spelled, exact: true }, folder) === physical && !to.value.includes("..")
        ? [spelled]
        : [spelled, physical];
    });
    const isSure = isFirst && OPENING_CD.test(this.#situation.target.command) && reached.every(canEnter);
    // Any other `cd` may fail, be skipped, or end with its subshell.
    this.#folders = [...new Set(isSure ? reached : [...this.#folders, ...reached])];
    if (this.#folders.length > MAX_FOLDERS) throw new Doubt();
  }

  #inside(word: Argument, folder: string): string {
    const [real = folder] = this.#paths.of(word, folder);
    return real;
  }
}

/** The options in the user's config file, which ripgrep reads before its own. */
function ripgrepDefaults({ RIPGREP_CONFIG_PATH: path }: NodeJS.ProcessEnv): Argument[] {
  if (!path) return [];
  if (!path.startsWith("/")) doubt("redefined", "RIPGREP_CONFIG_PATH");
  const lines = statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path, "utf8").split("\n") : [];
  return lines.map((line) => ({ value: line.trim(), exact: true })).filter(({ value }) => /^[^#]/.test(value));
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

function canEnter(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return isFolder(path);
  } catch {
    return false;
  }
}
