import { lstat, readdir } from "node:fs/promises";
import { join } from "node:path";
import { quotaExceeded } from "../account/quotas.js";
import { getTenantRow } from "../account/tenants.js";
import type { Db } from "../db/tables.js";
import type { TenantFolders } from "./tenant-folders.js";

/** A walk is followed by this many times its length in rest, so that a large workspace costs a bounded share of time. */
const REST_FACTOR = 20;
const MIN_REST_MS = 100;
const STAT_BATCH = 32;

/** Measures each tenant's files and journals, and holds them to the storage quota. */
export class Storage {
  readonly #walks = new Map<string, Promise<number>>();

  constructor(
    private readonly db: Db,
    private readonly folders: TenantFolders,
  ) {}

  /** Throws unless the tenant, with `more` bytes, is within its quota. */
  async check(tenantId: string, more = 0): Promise<void> {
    const { quotas, storageBytes } = await getTenantRow(this.db, tenantId);
    if (quotas.storageBytes === null) return;
    // Far from the limit the stored figure will do, and is brought up to date on the side.
    const measured = this.measure(tenantId);
    measured.catch(() => undefined);
    if (storageBytes + more <= quotas.storageBytes / 2) return;
    await measured;
    const used = (await getTenantRow(this.db, tenantId)).storageBytes;
    if (used + more <= quotas.storageBytes) return;
    const detail = `The storage quota of ${quotas.storageBytes} bytes leaves no room for this: ${used} are in use. Delete files or sessions.`;
    throw quotaExceeded("storageBytes", detail);
  }

  /** Adds bytes to the stored figure, or takes them off, for all nodes to see before their next walk. */
  async changed(tenantId: string, added: number): Promise<void> {
    await this.db
      .updateTable("tenants")
      .set((eb) => ({ storage_bytes: eb("storage_bytes", "+", added) }))
      .where("id", "=", tenantId)
      .execute();
  }

  measure(tenantId: string): Promise<number> {
    const recent = this.#walks.get(tenantId);
    if (recent) return recent;
    const started = performance.now();
    const rest = (): number => Math.max((performance.now() - started) * REST_FACTOR, MIN_REST_MS);

    const walk = this.#walk(tenantId).finally(() => setTimeout(() => this.#walks.delete(tenantId), rest()).unref());
    this.#walks.set(tenantId, walk);
    return walk;
  }

  async #walk(tenantId: string): Promise<number> {
    const journals = await this.db
      .selectFrom("sessions")
      .select(({ fn }) => fn.sum("bytes").as("bytes"))
      .where("tenant_id", "=", tenantId)
      .executeTakeFirst();
    const bytes = Number(journals?.bytes ?? 0) + (await folderBytes(this.folders.root(tenantId)));
    await this.db.updateTable("tenants").set({ storage_bytes: bytes }).where("id", "=", tenantId).execute();
    return bytes;
  }
}

async function folderBytes(root: string): Promise<number> {
  let bytes = 0;
  const folders = [root];
  for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
    const entries = await readdir(folder, { withFileTypes: true }).catch(() => []);
    const files: string[] = [];
    for (const entry of entries) (entry.isDirectory() ? folders : files).push(join(folder, entry.name));
    while (files.length > 0) {
      const stats = await Promise.all(files.splice(-STAT_BATCH).map((path) => lstat(path).catch(() => undefined)));
      for (const stat of stats) bytes += stat?.size ?? 0;
    }
  }
  return bytes;
}
