import { AgentError } from "@zq/core";
import { type CliOptions, withSession } from "../open-session.js";
import { printTurn } from "./print-turn.js";
import { readStdin } from "./read-stdin.js";

/** `-p`: one turn. Without a task, `-c` or `--resume` goes on with an unfinished one. */
export async function runTask(task: string, options: CliOptions): Promise<number> {
  const resuming = options.continue || options.resume !== undefined;
  const piped = await readStdin(Boolean(task) || resuming);
  const text = [task, piped].filter((part) => part.trim()).join("\n\n");
  const noTask = new AgentError("usage", 'There is no task. Give one, as in: zqagent -p "fix the failing test"');
  if (!text && !resuming) throw noTask;
  return withSession(options, (session) => {
    if (!text && session.status === "idle") throw noTask;
    return printTurn(session, text ? { type: "message", text } : undefined, options);
  });
}
