import type { Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import { findShell } from "./find-shell.js";
import { shellOf } from "./session-shells.js";

export const RunShellTool: Tool = {
  ...builtinTool<{ command: string; timeout_seconds?: number; background?: boolean }>({
    name: "run_shell",
    description: "Run a command.",
    risk: "exec",
    properties: {
      command: { type: "string" },
      timeout_seconds: { type: "number", exclusiveMinimum: 0, maximum: 3600, description: "Default 120" },
      background: { type: "boolean", description: "Run as a job, with no timeout" },
    },
    required: ["command"],
    aliases: { cmd: "command", run_in_background: "background" },
    targets: ({ command }) => [
      { kind: "command", command, ...(findShell().language === "powershell" && { shell: "powershell" as const }) },
    ],
    execute({ command, timeout_seconds = 120, background }, context) {
      const shell = shellOf(context ?? {});
      return background ? shell.startJob(command, context ?? {}) : shell.run(command, timeout_seconds, context ?? {});
    },
  }),
  /** Finding the shell may look at the disk, which must not happen on import. */
  get description(): string {
    return `Run a ${findShell().name} command, with no stdin. The directory, variables and functions persist.`;
  },
};
