import type { Spawn } from "@zq/core";
import type { LanguageServerConfigs } from "../options.js";
import { type CheckerSetup, EditChecker } from "./edit-checker.js";

interface Pooled {
  /** What the server was started with, beside its `Spawn`. */
  key: string;
  sessions: Set<string>;
}

/** The servers in use. Sessions share one if they would start it alike, and it ends when the last of them leaves. */
export class CheckerPool<Edit> {
  readonly #pool = new Map<EditChecker<Edit>, Pooled>();

  /** A server that has failed stays in the pool, so that it is not started again. */
  use(sessionId: string, setup: CheckerSetup): EditChecker<Edit> {
    const key = JSON.stringify([setup.name, setup.config, setup.workspace, setup.spawn.sandbox?.stamp()]);
    const alike = [...this.#pool].find(
      ([checker, pooled]) => pooled.key === key && checker.setup.spawn === setup.spawn,
    );
    const [checker, pooled] = alike ?? [new EditChecker<Edit>(setup), { key, sessions: new Set<string>() }];
    this.leave(sessionId, (other) => other !== checker && other.setup.name === setup.name);
    pooled.sessions.add(sessionId);
    this.#pool.set(checker, pooled);
    return checker;
  }

  usedBy(sessionId: string): EditChecker<Edit>[] {
    return [...this.#pool].flatMap(([checker, { sessions }]) => (sessions.has(sessionId) ? checker : []));
  }

  /** Leaves the servers that are no longer configured as they were, or that would now be confined differently. */
  leaveOutdated(sessionId: string, configs: LanguageServerConfigs, spawn: Spawn | false): void {
    this.leave(
      sessionId,
      ({ setup }) => setup.spawn !== spawn || JSON.stringify(setup.config) !== JSON.stringify(configs[setup.name]),
    );
  }

  leave(sessionId: string, which: (checker: EditChecker<Edit>) => boolean = () => true): void {
    for (const [checker, { sessions }] of this.#pool) {
      if (!sessions.has(sessionId) || !which(checker)) continue;
      sessions.delete(sessionId);
      if (sessions.size > 0) continue;
      checker.end();
      this.#pool.delete(checker);
    }
  }

  close(): void {
    for (const checker of this.#pool.keys()) checker.end();
    this.#pool.clear();
  }
}
