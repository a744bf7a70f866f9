import { type CliOptions, withAgent } from "../open-session.js";
import { recoverFiles } from "../text/recover-files.js";
import { writeLines } from "../text/write-lines.js";

/** `zqagent recover`: lists what undo has replaced, or brings it back. */
export function runRecover(words: string[], options: CliOptions): Promise<number> {
  return withAgent(options, async (agent, t) => {
    writeLines(process.stdout, await recoverFiles(agent.checkpoints, words, t));
    return 0;
  });
}
