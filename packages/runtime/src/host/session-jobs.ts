import { AgentError, redact } from "@zq/core";
import type { Job } from "@zq/core/protocol";
import { watchJobs } from "@zq/tools-builtin";

const MAX_COMMAND_LENGTH = 1000;

/** The background jobs of a session and its subagents, for the user. An unknown id fails with `unknown_job`. */
export interface SessionJobs {
  /** The oldest first, with those that have lately ended. */
  list(): (Job & { running: boolean })[];
  /** The end of a job's output. The model still gets all of it. */
  output(id: string): string;
  /** Ends a job and all that it started. The model is told with its next request. */
  kill(id: string): Promise<void>;
}

/** `announce` gets the jobs that run, each time that one starts or ends. */
export function sessionJobs(
  stateDir: string,
  sessionId: string,
  secrets: () => readonly string[],
  announce: (running: Job[]) => void,
): SessionJobs {
  let announced = "";
  const all = watchJobs(stateDir, sessionId, () => {
    const jobs = list().flatMap(({ running, ...job }) => (running ? job : []));
    const ids = jobs.map(({ id }) => id).join();
    if (ids !== announced) announce(jobs);
    announced = ids;
  });

  function list(): ReturnType<SessionJobs["list"]> {
    return [...all()].map(([id, { commandLine, startedAt, running }]) => {
      const command = redact(commandLine, secrets()).slice(0, MAX_COMMAND_LENGTH).toWellFormed();
      return { id, command, startedAt, running };
    });
  }

  function find(id: string): { latestOutput(): string; kill(how: { byUser: boolean }): Promise<void> } {
    const job = all().get(id);
    if (job) return job;
    throw new AgentError("unknown_job", `There is no job ${id}. List the jobs to find its number.`);
  }

  return {
    list,
    output: (id) => redact(find(id).latestOutput(), secrets()),
    kill: async (id) => find(id).kill({ byUser: true }),
  };
}
