import type { Extension, SessionSettings } from "@zq/core";

/** One feature of the runtime: engine hooks, and a lifetime. */
export interface RuntimeExtension extends Extension {
  /** Checks or completes a change of a session's settings. What it throws refuses the change. */
  beforeUpdate?(changes: Partial<SessionSettings>): Partial<SessionSettings>;
  /** Takes over what it stored while the workspace lay at another path. It may be called more than once. */
  adoptWorkspace?(oldPath: string): void | Promise<void>;
  /** Frees what it holds for one session. */
  closeSession?(sessionId: string): void | Promise<void>;
  /** Frees what it holds for the agent. */
  close?(): void | Promise<void>;
}
