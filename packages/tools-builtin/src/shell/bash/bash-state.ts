import type { ShellState } from "../interpreter.js";

/** What a subshell printed about itself. Each character is one byte. */
export interface Snapshot {
  cwd: string;
  options: string[];
  umask: string;
  hasJobs: boolean;
  aliases: string;
  functions: string;
  /** The `declare` command of each variable. */
  variables: Map<string, string>;
}

/** bash's own variables, ours, and `IFS`, which is part of a script's strict mode just as `set -e` is. */
const NOT_KEPT =
  /^(BASH(_.*|OPTS|PID)?|__zq_.*|ZQ_PROCESS_TREE|_|S?RANDOM|SECONDS|LINENO|EPOCH(SECONDS|REALTIME)|PIPESTATUS|FUNCNAME|PWD|SHLVL|SHELLOPTS|E?UID|PPID|GROUPS|DIRSTACK|HISTCMD|OPT(IND|ARG)|IFS|POSIXLY_CORRECT)$/;
/** A value may hold line breaks inside any of three kinds of quotes. */
const DECLARATION =
  /declare -(\S+) (\w+)((?:[^\n"'$\\]|\$'[^'\\]*(?:\\.[^'\\]*)*'|"[^"\\]*(?:\\.[^"\\]*)*"|'[^']*'|\\.|\$(?!'))*)\n/gsy;

export function parseSnapshot(sections: readonly string[]): Snapshot {
  const [cwd = "", options = "", umask = "", jobs = "", aliases = "", functions = "", declarations = ""] = sections;
  const variables = new Map<string, string>();
  for (const [, flags = "", name = "", value] of declarations.matchAll(DECLARATION)) {
    // Without `readonly`, a script that declares constants can be sourced twice.
    if (!NOT_KEPT.test(name)) variables.set(name, `declare -${flags.replace("r", "") || "-"} ${name}${value}`);
  }
  return { cwd, options: options.split(":"), umask: umask.trim(), hasJobs: jobs !== "", aliases, functions, variables };
}

/** Only changes are kept, so the inherited environment is never stored, and a resumed session gets the new one. */
export function stateOf(now: Snapshot, fresh: Snapshot): ShellState {
  const lines: string[] = [];
  for (const name of new Set([...fresh.variables.keys(), ...now.variables.keys()])) {
    const declaration = now.variables.get(name);
    if (declaration !== fresh.variables.get(name)) lines.push(`unset -v ${name}; ${declaration ?? ""}`);
  }
  if (now.umask !== fresh.umask) lines.push(`umask ${now.umask}`);
  // A function may use patterns that parse only under extglob.
  if (now.functions) lines.push("shopt -s extglob", now.functions, "builtin shopt -u extglob");
  for (const option of now.options) if (!fresh.options.includes(option)) lines.push(`builtin shopt -s ${option}`);
  for (const option of fresh.options) if (!now.options.includes(option)) lines.push(`builtin shopt -u ${option}`);
  if (now.aliases) lines.push(now.aliases);
  return { cwd: Buffer.from(now.cwd, "latin1").toString(), restore: lines.join("\n") };
}
