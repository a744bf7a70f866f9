import { AgentError } from "@zq/core";
import { sql } from "kysely";
import { MIGRATIONS } from "./migrations.js";
import type { Db, DialectName } from "./tables.js";

const MIGRATION_LOCK = 0x7a71;

/** Brings the database to this release's version, wholly or not at all. Kysely's migrator is not atomic on SQLite. */
export async function migrate(db: Db, dialect: DialectName): Promise<void> {
  await db.transaction().execute(async (trx) => {
    if (dialect === "postgres") await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(trx);
    await sql`create table if not exists meta (name text primary key, value text not null)`.execute(trx);
    const stored = await trx.selectFrom("meta").select("value").where("name", "=", "version").executeTakeFirst();
    const version = Number(stored?.value ?? 0);
    if (version === MIGRATIONS.length) return;
    if (!(version < MIGRATIONS.length)) {
      throw new AgentError(
        "database_version",
        `The database has version ${stored?.value}, and this release knows up to ${MIGRATIONS.length}. ` +
          "It was left as it is. Upgrade zqagent-server, or restore a backup.",
      );
    }
    for (const statement of MIGRATIONS.slice(version).flatMap((migration) => migration(dialect))) {
      await sql.raw(statement).execute(trx);
    }
    await trx.deleteFrom("meta").where("name", "=", "version").execute();
    await trx
      .insertInto("meta")
      .values({ name: "version", value: `${MIGRATIONS.length}` })
      .execute();
  });
}
