import type { WorkspaceCheckpoints } from "@zq/checkpoints";
import type { Spawn } from "@zq/core";

/** What hooks need of the rest of the agent. */
export interface HookParts {
  dataDir: string;
  /** Starts the user's own hooks. For a tenant, it is the tenant's sandbox. */
  spawn: Spawn | false;
  /** Starts a project's hooks, which are confined like the session's commands. */
  spawnOf(sessionId: string): Spawn | false;
  checkpoints: WorkspaceCheckpoints["extension"];
  secrets(): readonly string[];
}
