import { errorMessage } from "@zq/core";
import { createFetch, probeSandbox } from "@zq/runtime";
import type { Logger } from "pino";
import type { NodeServices } from "../node-services.js";
import type { ServerOptions } from "../options.js";
import { type Held, IdleCache } from "../sessions/idle-cache.js";
import { openTenantAgent, type TenantAgent } from "./open-tenant-agent.js";

const MAX_IDLE_TENANTS = 200;

/** Whether processes may be started for tenants. */
export function checkSandbox({ singleUser }: ServerOptions, log: Logger): boolean {
  if (singleUser) return true;
  const sandbox = probeSandbox("tenant");
  if (!sandbox.available) {
    log.warn(`There is no sandbox, so the shell, git, command tools and stdio MCP servers are off. ${sandbox.problem}`);
  } else if (sandbox.warning) log.warn(sandbox.warning);
  return sandbox.available;
}

/** The agents of the tenants that are at work on this node. One closes, with its MCP servers, after its last session. */
export class TenantAgents {
  readonly #open: IdleCache<TenantAgent>;
  readonly #fetch: typeof fetch;

  constructor(
    private readonly services: NodeServices,
    readonly processes: boolean,
  ) {
    const { options, log } = services;
    this.#fetch = createFetch({ allowPrivate: options.allowPrivateAddresses, env: options.env });
    this.#open = new IdleCache(options.idleTimeoutMs, MAX_IDLE_TENANTS, (error) =>
      log.warn({ error: errorMessage(error) }, "A tenant's agent did not close cleanly"),
    );
  }

  get size(): number {
    return this.#open.size;
  }

  hold(tenantId: string): Promise<Held<TenantAgent>> {
    return this.#open.hold(tenantId, async () => {
      const opened = await openTenantAgent(this.services, tenantId, { processes: this.processes, fetch: this.#fetch });
      const unlisten = this.services.bus.on(
        "tenant",
        tenantId,
        ({ type }) => type === "tenant_deleted" && this.evict(tenantId),
      );
      return { ...opened, close: () => opened.close().finally(unlisten) };
    });
  }

  evict(tenantId: string): Promise<void> {
    return this.#open.evict(tenantId);
  }

  close(): Promise<void> {
    return this.#open.close();
  }
}
