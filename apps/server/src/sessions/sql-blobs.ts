import type { BlobStore } from "@zq/core";
import { sql } from "kysely";
import type { Db } from "../db/tables.js";

/** One session's blobs. They count towards its size, and go when it is deleted. */
export function sqlBlobs(db: Db, sessionId: string): BlobStore {
  return {
    put: (hash, bytes) =>
      db.transaction().execute(async (trx) => {
        const added = await trx
          .insertInto("blobs")
          .values({ session_id: sessionId, hash, bytes })
          .onConflict((conflict) => conflict.doNothing())
          .returning("hash")
          .executeTakeFirst();
        if (!added) return;
        await trx
          .updateTable("sessions")
          .set({ bytes: sql`bytes + ${bytes.length}` })
          .where("id", "=", sessionId)
          .execute();
      }),
    async get(hash) {
      const query = db.selectFrom("blobs").select("bytes").where("session_id", "=", sessionId).where("hash", "=", hash);
      return (await query.executeTakeFirst())?.bytes;
    },
  };
}
