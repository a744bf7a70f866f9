import type { Logger } from "pino";
import type { Keys } from "./account/keys.js";
import type { Db } from "./db/tables.js";
import type { Metrics } from "./http/metrics.js";
import type { ServerOptions } from "./options.js";
import type { SessionHost } from "./sessions/session-host.js";
import type { Bus } from "./streams/bus.js";
import type { OpenStreams } from "./streams/open-streams.js";
import type { Storage } from "./tenants/storage.js";
import type { TenantAgents } from "./tenants/tenant-agents.js";
import type { TenantFolders } from "./tenants/tenant-folders.js";
import type { TenantModels } from "./tenants/tenant-models.js";

/** What the routes of one node work with. */
export interface Services {
  options: ServerOptions;
  log: Logger;
  db: Db;
  bus: Bus;
  keys: Keys;
  folders: TenantFolders;
  models: TenantModels;
  storage: Storage;
  agents: TenantAgents;
  host: SessionHost;
  streams: OpenStreams;
  metrics: Metrics;
}
