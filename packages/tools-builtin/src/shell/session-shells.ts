import { join } from "node:path";
import { Shell, type ShellContext } from "./shell.js";

/** By state folder, then by session: a subagent shares its parent's folder and has a shell of its own. */
const shells = new Map<string | undefined, Map<string, Shell>>();

export function shellOf({ host, sessionId = "default" }: ShellContext): Shell {
  const stateDir = host?.stateDir;
  const family = shells.get(stateDir) ?? new Map<string, Shell>();
  const shell =
    family.get(sessionId) ?? new Shell(stateDir && join(stateDir, "shell", `${encodeURIComponent(sessionId)}.json`));
  shells.set(stateDir, family.set(sessionId, shell));
  return shell;
}

/**
 * Text for the model about a session's jobs that have ended unseen, and with `subagents` about theirs too. Each end is
 * given out once. Empty if there is none.
 */
export function takeJobEnds(stateDir: string | undefined, sessionId: string, subagents: boolean): string {
  const ends: string[] = [];
  for (const [owner, shell] of shells.get(stateDir) ?? []) {
    if (owner !== sessionId && !subagents) continue;
    for (const job of shell.jobs()) {
      const end = job.takeEnd();
      // Each shell numbers its own jobs, so a subagent's number would mislead.
      if (end) ends.push(`${owner === sessionId ? `Job ${job.id}` : "A job that a subagent started"} ${end}`);
    }
  }
  return ends.join("\n\n");
}

/** Ends the shells and jobs of the session with this `host.stateDir`. What they stored there stays. */
export function closeShells(stateDir: string | undefined): void {
  for (const shell of shells.get(stateDir)?.values() ?? []) shell.close();
  shells.delete(stateDir);
}
