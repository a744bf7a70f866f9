import { errorMessage } from "@zq/core";
import { CompiledQuery } from "kysely";
import type pg from "pg";
import { type JobAttempt, PgBoss } from "pg-boss";
import type { Logger } from "pino";
import type { Jobs, Worker } from "../backend.js";

const QUEUE = "advance-session";
/** The least that pg-boss allows. */
const LEASE_SECONDS = 10;
const TOUCH_MS = 2000;
const POLL_MS = 500;
const BATCH = 32;

/**
 * Jobs on pg-boss, which delivers those of a dead node again. They are fetched and touched in batches, because its
 * `work` would poll once for each of the hundreds of turns that a node can run.
 */
export async function bossJobs(config: pg.PoolConfig, log: Logger): Promise<{ jobs: Jobs; close(): Promise<void> }> {
  const warn = (error: unknown): void => log.warn({ error: errorMessage(error) }, "The job queue is out of reach");
  const boss = new PgBoss({
    ...(config as { connectionString: string }),
    max: 4,
    schedule: false,
    superviseIntervalSeconds: 2,
    monitorIntervalSeconds: 2,
  });
  boss.on("error", warn);
  await boss.start();
  await boss.createQueue(QUEUE, {
    heartbeatSeconds: LEASE_SECONDS,
    retryLimit: 1_000_000,
    retryDelay: 0,
    expireInSeconds: 86_400,
    deleteAfterSeconds: 600,
  });

  const running = new Map<JobAttempt, Promise<unknown>>();
  let worker: Worker | undefined;
  let timers: NodeJS.Timeout[] = [];
  let fetching: Promise<void> | undefined;
  let again = false;

  async function fetchAll(): Promise<void> {
    while (again && worker) {
      again = false;
      const work = worker;
      const jobs = await boss.fetch<{ sessionId: string }>(QUEUE, { batchSize: BATCH }).catch(warn);
      for (const { id, retryCount, data } of jobs ?? []) {
        const attempt = { id, retryCount };
        const settled = work({ id, sessionId: data.sessionId }, retryCount + 1)
          .then((done) => (done ? boss.complete(QUEUE, attempt) : boss.fail(QUEUE, attempt)))
          .catch(warn)
          .finally(() => running.delete(attempt));
        running.set(attempt, settled);
      }
      again ||= jobs?.length === BATCH;
    }
    fetching = undefined;
  }

  function poll(): void {
    again = true;
    if (worker) fetching ??= fetchAll();
  }

  function touch(): void {
    if (running.size > 0) boss.touch(QUEUE, [...running.keys()]).catch(warn);
  }

  const jobs: Jobs = {
    async add(trx, { id, sessionId }) {
      const executeSql = (text: string, values?: unknown[]): Promise<{ rows: unknown[] }> =>
        trx.executeQuery(CompiledQuery.raw(text, values));
      await boss.send(QUEUE, { sessionId }, { id, db: { executeSql } });
    },
    committed: poll,
    async start(given) {
      worker = given;
      timers = [setInterval(poll, POLL_MS), setInterval(touch, TOUCH_MS)];
      poll();
    },
    async stop() {
      worker = undefined;
      await fetching;
      await Promise.all(running.values());
      for (const timer of timers) clearInterval(timer);
    },
  };
  return { jobs, close: () => boss.stop({ graceful: false }) };
}
