import type { Job, Jobs, Worker } from "../backend.js";
import type { Db } from "../tables.js";

/** One node runs every job at once. A job is stored in its session's row, where the next start finds it. */
export function localJobs(db: Db, onlyTenant?: string): Jobs {
  const running = new Set<Promise<unknown>>();
  let worker: Worker | undefined;

  function run(job: Job, attempt: number): void {
    const work = worker?.(job, attempt).finally(() => work && running.delete(work));
    if (work) running.add(work);
  }

  return {
    add: async () => undefined,
    committed: (job) => run(job, 1),
    async start(given) {
      const left = await db
        .selectFrom("sessions")
        .select(["id", "job", "attempt"])
        .where("job", "is not", null)
        .$if(onlyTenant !== undefined, (query) => query.where("tenant_id", "=", onlyTenant ?? ""))
        .execute();
      worker = given;
      for (const { id, job, attempt } of left) if (job) run({ id: job, sessionId: id }, attempt + 1);
    },
    async stop() {
      worker = undefined;
      await Promise.all(running);
    },
  };
}
