import type { Agent } from "@zq/runtime";
import { audit } from "../account/audit.js";
import type { TenantCaller } from "../account/keys.js";
import type { Services } from "../services.js";

type TenantCall = Services & { caller: TenantCaller };

export async function withAgent<Result>(call: TenantCall, work: (agent: Agent) => Result | Promise<Result>): Promise<Result> {
  const held = await call.agents.hold(call.caller.tenantId);
  try {
    return await work(held.value.agent);
  } finally {
    held.release();
  }
}

/** Like `withAgent`, for a change that the audit log and the other nodes must learn of. */
export async function changeSettings<Result>(
  call: TenantCall,
  [action, subject]: [action: string, subject: string],
  work: (agent: Agent) => Promise<Result>,
): Promise<Result> {
  const { tenantId, actor } = call.caller;
  const result = await withAgent(call, work);
  await audit(call.db, { tenantId, actor, action, subject });
  call.bus.publish({ type: "settings_changed", tenantId });
  return result;
}
