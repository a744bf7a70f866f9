import { homedir } from "node:os";
import { resolve } from "node:path";
import type { CallSite, Target, Tool } from "@zq/core";
import { invalid } from "../arguments.js";
import { builtinTool } from "../builtin-tool.js";
import { findShell } from "./find-shell.js";
import { refusePatchCommand } from "./refuse-patch-command.js";
import { shellOf } from "./session-shells.js";

const MAX_SECONDS = 3600;

interface Args {
  command: string;
  workdir?: string;
  timeout_seconds?: number;
  background?: boolean;
  unsandboxed?: boolean;
  timeout?: number;
  timeout_ms?: number;
}

export const RunShellTool: Tool = {
  ...builtinTool<Args>({
    name: "run_shell",
    description: "Run a command.",
    risk: "exec",
    kind: "execute",
    title: ({ command }) => command,
    traits: { needsProcesses: true, onlyRunsCommands: true },
    properties: {
      command: { type: "string" },
      workdir: { type: "string", description: "For this call only. Relative to the workspace" },
      timeout_seconds: { type: "number", exclusiveMinimum: 0, maximum: MAX_SECONDS, description: "Default 120" },
      background: {
        type: "boolean",
        description: "For servers and watchers: run as a job, with no default timeout. See shell_job",
      },
      unsandboxed: { type: "boolean", description: "Ask to leave the sandbox, if it blocked this" },
      timeout: { type: "number", exclusiveMinimum: 0, maximum: MAX_SECONDS * 1000 },
      timeout_ms: { type: "number", exclusiveMinimum: 0, maximum: MAX_SECONDS * 1000 },
    },
    required: ["command"],
    unadvertised: ["timeout", "timeout_ms"],
    aliases: {
      cmd: "command",
      cwd: "workdir",
      directory: "workdir",
      dir_path: "workdir",
      working_directory: "workdir",
      run_in_background: "background",
      is_background: "background",
      dangerouslyDisableSandbox: "unsandboxed",
      with_escalated_permissions: "unsandboxed",
    },
    // A card then shows the time with its unit, whichever name the model used.
    repair({ timeout, timeout_ms, ...args }) {
      const given = { timeout_seconds: args.timeout_seconds, timeout, timeout_ms };
      const isValid = Object.values(given).every(
        (value) => value === undefined || (typeof value === "number" && value > 0),
      );
      const [seconds, other] = isValid ? timeoutsOf(given as Partial<Args>) : [];
      if (seconds && !other && seconds <= MAX_SECONDS) return { ...args, timeout_seconds: seconds };
      return { ...args, ...(timeout !== undefined && { timeout }), ...(timeout_ms !== undefined && { timeout_ms }) };
    },
    check(args, site) {
      refusePatchCommand(args.command, site);
      if (timeoutsOf(args).length > 1) throw invalid("It has two different timeouts. Give timeout_seconds alone.");
    },
    targets: (args, site) => [commandTarget(args, site)],
    execute(args, context) {
      const [timeoutSeconds] = timeoutsOf(args);
      const { command, unsandboxed } = args;
      const call = { command, workdir: workdirOf(args, context), timeoutSeconds, unsandboxed };
      const shell = shellOf(context ?? {});
      return args.background ? shell.startJob(call, context ?? {}) : shell.run(call, context ?? {});
    },
  }),
  /** Finding the shell may look at the disk, which must not happen on import. */
  get description(): string {
    return `Run a ${findShell().name} command: tests, builds, git, installs. To read, search or edit files, prefer the file tools. There is no stdin or terminal, so pass flags that avoid prompts. The directory, variables and functions persist. Long output keeps its first 16 KB and last 32 KB, and a redrawn line its last frame.`;
  },
};

function commandTarget(args: Args, site: CallSite | undefined): Target {
  const cwd = workdirOf(args, site) ?? (site && shellOf(site).folder());
  const powershell = findShell().language === "powershell";
  return {
    kind: "command",
    command: args.command,
    ...(powershell && { shell: "powershell" }),
    ...(cwd && { cwd }),
    ...(args.unsandboxed && { unsandboxed: true }),
    ...(site && !powershell && shellOf(site).changes()),
  };
}

function workdirOf({ workdir }: Args, site: CallSite | undefined): string | undefined {
  return workdir ? resolve(site?.workspace ?? ".", workdir.replace(/^~(?=$|[\\/])/, homedir)) : undefined;
}

/** The different timeouts that a call gives, in seconds. */
function timeoutsOf({ timeout_seconds, timeout_ms, timeout }: Partial<Args>): number[] {
  // Agents differ on the unit of `timeout`. 1000 and 2500 are meant as milliseconds, and 600 and 1800 as seconds.
  const inMilliseconds = timeout !== undefined && (timeout > MAX_SECONDS || (timeout >= 1000 && timeout % 500 === 0));
  const given = [timeout_seconds, timeout_ms && timeout_ms / 1000, inMilliseconds ? timeout / 1000 : timeout];
  return [...new Set(given)].flatMap((seconds) => seconds || []);
}
