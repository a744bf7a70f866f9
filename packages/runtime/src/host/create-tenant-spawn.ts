import type { Spawn } from "@zq/core";
import { spawnProcess } from "@zq/host";
import { type TenantProfile, tenantSandbox } from "@zq/sandbox";
import { ripgrepPath } from "@zq/tools-builtin";

/**
 * The `spawn` for a tenant's agent: every process runs in the tenant sandbox, where our ripgrep can be seen too.
 * Rejects with the `AgentError` `sandbox_unavailable` where there is none.
 */
export async function createTenantSpawn(profile: TenantProfile): Promise<Spawn> {
  const ripgrep = await ripgrepPath();
  const roots = [...profile.roots, ...(ripgrep ? [{ path: ripgrep, writable: false }] : [])];
  return tenantSandbox(spawnProcess, { ...profile, roots });
}
