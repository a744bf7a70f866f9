import { setTimeout as sleep } from "node:timers/promises";
import { AgentError, errorMessage, forkJournal, type Root } from "@zq/core";
import type { Agent, Session } from "@zq/runtime";
import type { Backend, Job } from "../db/backend.js";
import { Problem } from "../http/problem.js";
import type { NodeServices } from "../node-services.js";
import type { PartialResponse } from "../streams/partial-response.js";
import { isGrantable } from "../tenants/request-listed-directory.js";
import type { TenantAgents } from "../tenants/tenant-agents.js";
import { type Held, IdleCache } from "./idle-cache.js";
import { claim, type Lease, release } from "./lease.js";
import { LiveSession } from "./live-session.js";
import { SqlJournals } from "./sql-journals.js";

const MAX_IDLE_SESSIONS = 1000;
const MAX_RETRY_MS = 30_000;

/** The sessions in this node's memory: it stores commands in any, and runs those whose job it holds. */
export class SessionHost {
  /** How many sessions this node is running. */
  running = 0;
  readonly #live: IdleCache<LiveSession>;
  readonly #stop = new AbortController();

  constructor(
    private readonly backend: Backend,
    private readonly services: Pick<NodeServices, "options" | "log" | "bus" | "folders"> & { agents: TenantAgents },
  ) {
    this.#live = new IdleCache(services.options.idleTimeoutMs, MAX_IDLE_SESSIONS, (error) =>
      services.log.warn({ error: errorMessage(error) }, "A session did not close cleanly"),
    );
  }

  get size(): number {
    return this.#live.size;
  }

  get draining(): boolean {
    return this.#stop.signal.aborted;
  }

  has(sessionId: string): boolean {
    return this.#live.peek(sessionId) !== undefined;
  }

  partialResponse(sessionId: string): PartialResponse | undefined {
    return this.#live.peek(sessionId)?.partial;
  }

  /** Lets `work` store commands. It must not run the session: storing adds a job where one is needed. */
  async command<Result>(
    { tenantId, actor }: { tenantId: string; actor: string },
    sessionId: string,
    work: (session: Session, agent: Agent) => Promise<Result>,
  ): Promise<Result> {
    for (let last = false; ; last = true) {
      const held = await this.#hold(tenantId, sessionId);
      try {
        return await held.value.command(actor, work);
      } catch (error) {
        if (held.value.journals.failure) void this.#live.evict(sessionId, held.value);
        // Nothing was stored in either case.
        if (last || !(AgentError.is(error, "lease_lost") || AgentError.is(error, "closed"))) throw error;
      } finally {
        held.release();
      }
    }
  }

  /** Fills the new, empty session `forkId` with a copy of another, up to one of its messages. */
  async fork(
    caller: { tenantId: string; actor: string },
    sourceId: string,
    forkId: string,
    messageId: string | undefined,
  ): Promise<void> {
    const { tenantId } = caller;
    const source = this.#journals(tenantId, sourceId, this.services.folders.workspace(tenantId));
    const target = this.#journals(tenantId, forkId, this.services.folders.workspace(tenantId));
    target.copying = true;
    await forkJournal(source.journal, target.journal, { sessionId: forkId, messageId });
    await this.command(caller, forkId, (fork, { checkpoints }) => checkpoints.copy(sourceId, fork));
  }

  /** Runs a session until it rests. Resolves to false if this node stops first. */
  async advance({ id, sessionId }: Job, attempt: number): Promise<boolean> {
    const lease = { job: id, attempt };
    this.running++;
    try {
      for (let failures = 0; !this.draining; ) {
        try {
          if (await this.#advanceOnce(sessionId, lease)) return true;
          await sleep(1);
        } catch (error) {
          if (this.draining) break;
          this.services.log.warn({ sessionId, error: errorMessage(error) }, "A turn was cut off");
          const pause = Math.min(100 * 2 ** failures++, MAX_RETRY_MS);
          await sleep(pause, undefined, { signal: this.#stop.signal }).catch(() => undefined);
        }
      }
      return false;
    } finally {
      this.running--;
    }
  }

  /** Drops a session from memory, with its processes. */
  evict(sessionId: string): Promise<void> {
    return this.#live.evict(sessionId);
  }

  /** Halts every turn. A side effect that is under way finishes first. */
  close(): Promise<void> {
    this.#stop.abort();
    return this.#live.close();
  }

  async #advanceOnce(sessionId: string, lease: Lease): Promise<boolean> {
    const { db, dialect } = this.backend;
    const row = await claim(db, sessionId, lease);
    if (!row) return true;
    const earlier = this.#live.peek(sessionId);
    // Its tools' memory is out of date if another node has run it since, or another delivery still does.
    const stale = earlier?.claims !== undefined && (row.claims > earlier.claims + 1 || earlier.journals.lease);
    if (stale) await this.#live.evict(sessionId, earlier);
    const held = await this.#hold(row.tenant_id, sessionId);
    const live = held.value;
    try {
      live.claims = row.claims;
      await live.advance(lease, dialect === "postgres");
      return await release(db, sessionId, lease);
    } catch (error) {
      await this.#live.evict(sessionId, live);
      throw error;
    } finally {
      held.release();
    }
  }

  async #hold(tenantId: string, sessionId: string): Promise<Held<LiveSession>> {
    if (this.draining) throw new Problem(503, "draining", "This node is stopping. Try again.", { retryAfter: 1 });
    return this.#live.hold(sessionId, () => this.#open(tenantId, sessionId));
  }

  #journals(tenantId: string, sessionId: string, workspace: string): SqlJournals {
    const { options, bus } = this.services;
    const mayUse = (root: Root): boolean => Boolean(options.singleUser) || isGrantable(options.grantable, root);
    return new SqlJournals(this.backend, bus, { tenantId, sessionId, workspace, mayUse });
  }

  async #open(tenantId: string, sessionId: string): Promise<LiveSession> {
    const { agents, bus, folders } = this.services;
    const held = await agents.hold(tenantId);
    try {
      const journals = this.#journals(tenantId, sessionId, held.value.agent.workspace);
      const session = await held.value.openSession(sessionId, journals);
      const remove = (): Promise<void> => this.evict(sessionId).then(() => folders.removeSession(tenantId, sessionId));
      const unlisten = [
        bus.on("session", sessionId, ({ type }) => type === "session_deleted" && remove()),
        bus.on("tenant", tenantId, ({ type }) => type === "tenant_deleted" && remove()),
      ];
      return new LiveSession(session, held.value, journals, bus, () => {
        for (const stop of unlisten) stop();
        held.release(false);
      });
    } catch (error) {
      held.release();
      throw error;
    }
  }
}
