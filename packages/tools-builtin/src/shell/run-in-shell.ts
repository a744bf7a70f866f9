import { AgentError, ToolErrorCode, type ToolResult, toolError } from "@zq/core";
import { shellOf } from "./session-shells.js";
import type { ShellCall, ShellContext } from "./shell.js";

/** Runs a user's own command in the shell that `run_shell` uses for this session, for an hour at most. */
export async function runInShell(
  command: string,
  context: ShellContext,
  how: Omit<ShellCall, "command"> = {},
): Promise<ToolResult> {
  try {
    return await shellOf(context).run({ command, timeoutSeconds: 3600, ...how }, context);
  } catch (error) {
    if (AgentError.is(error)) return toolError(ToolErrorCode.EXECUTION_FAILURE, error.message);
    throw error;
  }
}
