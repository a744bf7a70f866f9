import type { Extension } from "@zq/core";

/** One feature of the runtime: engine hooks, and a lifetime. */
export interface RuntimeExtension extends Extension {
  /** Frees what it holds for one session. */
  closeSession?(sessionId: string): void | Promise<void>;
  /** Frees what it holds for the agent. */
  close?(): void | Promise<void>;
}
