import { join, relative, resolve, sep } from "node:path";
import type { Target } from "@zq/core";
import { isInside, realOrSame, realPath } from "@zq/host";
import { type NamedPath, namedPaths } from "./shell/named-paths.js";
import type { ParsedCommand } from "./shell/part.js";

const PROTECTED_NAMES = [".git", ".agent", ".claude", ".codex", ".pi"];

/** A path as the call spells it, and where that leads. */
export interface JudgedPath {
  spelled: string;
  real: string;
  write: boolean;
  /** The call acts on all that is in it. */
  whole?: boolean;
}

/** What a call would touch. Commands are parsed only when a row of the table needs their parts. */
export class CallFacts {
  /** With links resolved. */
  readonly targets: Target[];
  /** As the tool gave them. */
  readonly declared: readonly Target[];
  readonly paths: JudgedPath[] = [];
  readonly commands: string[];
  readonly #workspace: string;
  readonly #parsed = new Map<string, ParsedCommand>();

  constructor(targets: readonly Target[], workspace: string) {
    this.#workspace = workspace;
    this.declared = targets;
    this.commands = targets.flatMap((target) => (target.kind === "command" ? [target.command] : []));
    this.targets = targets.map((target) => {
      if (target.kind === "command") {
        // An approval is tied to its targets, and must not lapse when the shell gains a variable.
        const { redefined, searchPath, ...shown } = target;
        return shown;
      }
      if (target.kind !== "path") return target;
      const spelled = resolve(workspace, target.path);
      const real = realPath(spelled);
      this.paths.push({ spelled, real, write: target.write });
      return { ...target, path: real };
    });
  }

  async parsed(command: string): Promise<ParsedCommand> {
    const { parseCommand } = await import("./shell/parse-command.js");
    const parsed = this.#parsed.get(command) ?? parseCommand(command);
    this.#parsed.set(command, parsed);
    return parsed;
  }

  /** The declared paths, and those that its commands name. */
  async allPaths(onlyWritten = false): Promise<JudgedPath[]> {
    const named: NamedPath[] = [];
    for (const target of this.targets) {
      if (target.kind !== "command") continue;
      const start = resolve(this.#workspace, target.cwd ?? ".");
      named.push(...namedPaths(await this.parsed(target.command), start, this.#workspace));
    }
    const wanted = ({ write }: { write: boolean }): boolean => write || !onlyWritten;
    const judged = named.filter(wanted).map(({ path, ...how }) => ({ spelled: path, real: realOrSame(path), ...how }));
    return [...this.paths.filter(wanted), ...judged];
  }

  /** Whether it writes to a folder of git or of an agent, by any name, or to one of `others`, in a place not `spared`. */
  async writesProtected(others: readonly string[], spared: (path: string) => boolean): Promise<boolean> {
    const workspace = this.#workspace;
    const written = (await this.allPaths(true))
      .flatMap(({ spelled, real }) => [spelled, real])
      .filter((path) => !spared(path));
    if (written.length === 0) return false;
    const folders = [...PROTECTED_NAMES.map((name) => join(workspace, name)), ...others].map(realOrSame);
    // Relative to the workspace, which may itself lie in a folder of such a name.
    const isNamed = (path: string): boolean =>
      relative(workspace, path)
        .split(sep)
        .some((name) => PROTECTED_NAMES.includes(name.toLowerCase()));
    return written.some((path) => isNamed(path) || folders.some((folder) => isInside(folder, path)));
  }
}
