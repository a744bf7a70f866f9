import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ToolContext, ToolHost, ToolResult } from "@zq/core";
import { BUILTIN_TOOLS, closeShells } from "@zq/tools-builtin";
import { onTestFinished } from "vitest";
import { scratch } from "./scratch.js";

/** The shell tools of one session in a scratch workspace. */
export function openShell(workspace = scratch(), ports: ToolHost = {}) {
  const stateDir = scratch();
  const spill = (text: string) => {
    writeFileSync(join(stateDir, "spill.txt"), text);
    return join(stateDir, "spill.txt");
  };
  const host: ToolHost = { stateDir, spill, ...ports };
  onTestFinished(() => closeShells(stateDir));
  const call = (name: string, args: Record<string, unknown>, more: Partial<ToolContext> = {}) =>
    BUILTIN_TOOLS.find((tool) => tool.name === name)
      ?.execute(args, { sessionId: "s", workspace, host, ...more } as ToolContext)
      .then((result) => (typeof result === "string" ? result : (result as ToolResult).content)) as Promise<string>;
  return {
    workspace,
    stateDir,
    host,
    sh: (command: string, args = {}, more: Partial<ToolContext> = {}) => call("run_shell", { command, ...args }, more),
    job: (id: number, action = "output", wait_seconds = 0) => call("shell_job", { id, action, wait_seconds }),
  };
}
