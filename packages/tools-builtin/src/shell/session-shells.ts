import { join } from "node:path";
import type { Job } from "./job.js";
import { Shell, type ShellContext } from "./shell.js";

/** By state folder, then by session: a subagent shares its parent's folder and has a shell of its own. */
const shells = new Map<string | undefined, Map<string, Shell>>();
const watchers = new Map<string | undefined, () => void>();

export function shellOf({ host, sessionId = "default" }: ShellContext): Shell {
  const stateDir = host?.stateDir;
  const family = shells.get(stateDir) ?? new Map<string, Shell>();
  const statePath = stateDir && join(stateDir, "shell", `${encodeURIComponent(sessionId)}.json`);
  const shell = family.get(sessionId) ?? new Shell(statePath, () => watchers.get(stateDir)?.());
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

/**
 * Calls `onChange` whenever a job of a session or its subagents starts or ends, until `closeShells`. The function that it
 * returns gives those jobs, the ended ones too, by an id for people.
 */
export function watchJobs(stateDir: string, sessionId: string, onChange: () => void): () => Map<string, Job> {
  watchers.set(stateDir, onChange);
  return () => {
    const jobs = new Map<string, Job>();
    let subagents = 0;
    for (const [owner, shell] of shells.get(stateDir) ?? []) {
      const prefix = owner === sessionId ? "" : `${++subagents}.`;
      for (const job of shell.jobs()) jobs.set(`${prefix}${job.id}`, job);
    }
    return jobs;
  };
}

/** Ends the shells and jobs of the session with this `host.stateDir`. What they stored there stays. */
export function closeShells(stateDir: string | undefined): void {
  for (const shell of shells.get(stateDir)?.values() ?? []) shell.close();
  shells.delete(stateDir);
  watchers.get(stateDir)?.();
  watchers.delete(stateDir);
}
