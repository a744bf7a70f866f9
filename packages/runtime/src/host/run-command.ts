import { AgentError, redact, type ToolHost, type ToolResult } from "@zq/core";
import { runInShell } from "@zq/tools-builtin";
import type { Session } from "../session/session.js";

export interface RunCommandOptions {
  /** Ends the command and all that it started. */
  signal?: AbortSignal;
  /** Gets the output as it comes, thinned out if it is very fast. */
  onOutput?(text: string): void;
}

export async function runCommand(
  session: Session,
  host: ToolHost | undefined,
  secrets: () => readonly string[],
  command: string,
  { signal, onOutput }: RunCommandOptions = {},
): Promise<ToolResult> {
  if (!host) throw new AgentError("closed", "This session is closed. Open it again to go on.");
  const progress = onOutput && ((text: string): void => onOutput(redact(text, secrets())));
  const { workspace } = session.state.settings;
  const ran = await runInShell(command, { sessionId: session.id, workspace, host, signal, progress });
  const result = redact(ran, secrets());
  try {
    await session.send({ type: "remind", text: `The user ran this in your shell:\n$ ${command}\n${result.content}` });
  } catch (error) {
    // The command has run, so its result must not be lost to a turn that has begun or a session that has closed.
    if (!AgentError.is(error) || !["busy", "closed"].includes(error.code)) throw error;
  }
  return result;
}
