import { AgentError, errorMessage } from "@zq/core";
import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import type { Logger } from "pino";
import type { Backend, Notice } from "../backend.js";
import { migrate } from "../migrate.js";
import type { Tables } from "../tables.js";
import { bossJobs } from "./boss-jobs.js";
import { NoticeChannel } from "./notice-channel.js";

export async function openPostgres(url: string, log: Logger, receive: (notice: Notice) => void): Promise<Backend> {
  const config: pg.PoolConfig = {
    connectionString: url,
    application_name: "zqagent",
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    // A node that freezes in a transaction must not hold its sessions' rows past its lease.
    idle_in_transaction_session_timeout: 5000,
  };
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...config, types });
  const lost = (error: Error): void => log.warn({ error: errorMessage(error) }, "A database connection was lost");
  // A client that is checked out has no listener of the pool's, and its error would end the process.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", lost));
  const db = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const channel = new NoticeChannel(config, pool, receive);
  try {
    await migrate(db, "postgres");
    await channel.listen();
    const { jobs, close } = await bossJobs(config, log);
    return {
      dialect: "postgres",
      db,
      jobs,
      broadcast: (notice) => channel.send(notice),
      async close() {
        await Promise.allSettled([close(), channel.close()]);
        await db.destroy();
      },
    };
  } catch (error) {
    await channel.close();
    await db.destroy();
    if (AgentError.is(error)) throw error;
    const why = errorMessage(error) || (error as NodeJS.ErrnoException).code;
    throw new AgentError(
      "database",
      `Could not open the database: ${why}. Check DATABASE_URL and that PostgreSQL runs.`,
    );
  }
}
