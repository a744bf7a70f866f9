import type { Authorizer, HookContext, Spawn } from "@zq/core";

/** A language server that speaks on its standard input and output. */
export interface LanguageServerConfig {
  /** A name on the `PATH`, or a path from the workspace. No shell is involved. */
  command: string;
  args?: readonly string[];
  /** The endings of the files that it checks, such as `.ts`. */
  extensions: readonly string[];
}

export type LanguageServerConfigs = Readonly<Record<string, LanguageServerConfig>>;

export interface DiagnosticsOptions {
  /** By name. A function is asked again at each step, and a server that it no longer gives is ended. */
  servers?: LanguageServerConfigs | (() => LanguageServerConfigs);
  /** Gives what starts a session's servers, or `false` if none may start. The default starts them unconfined. */
  spawnFor?(session: HookContext): Spawn | false;
  /** The engine's own. A file that it hides is never opened or reported. */
  authorizer?: Authorizer;
  /** The longest that an edit waits for the servers. The default is 2,000. */
  waitMs?: number;
  /** How long a server may take over one check before it is ended. The default is 60,000. */
  timeoutMs?: number;
}
