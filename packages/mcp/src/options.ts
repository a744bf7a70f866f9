import type { Spawn } from "@zq/core";

export interface StdioConfig {
  command: string;
  args?: string[];
  /** The server inherits only a few harmless variables. Name the others here. */
  env?: Record<string, string>;
  /** Where it starts, relative to the option `cwd`. */
  cwd?: string;
}

export interface HttpConfig {
  url: string;
  headers?: Record<string, string>;
  /** For an authorisation server that does not register clients by itself. */
  oauth?: { clientId?: string; clientSecret?: string; clientMetadataUrl?: string; callbackPort?: number };
}

export type McpServerConfig = (StdioConfig | HttpConfig) & {
  /** How long a call may go without progress. The default is 60. */
  timeoutSeconds?: number;
  /** How long it may take to start. The default is 60. */
  startupSeconds?: number;
  /** Only these of its tools are offered, by the server's own names. */
  enabledTools?: string[];
  /** These of its tools are not offered. */
  disabledTools?: string[];
  /** Whether it is told the option `roots`. By default it is, unless its command line ends in a folder. */
  roots?: boolean;
};

/** Keeps OAuth clients and tokens, by the server's URL. The text holds secrets. */
export interface McpAuthStore {
  load(url: string): string | undefined;
  save(url: string, text: string): Promise<void>;
  /** Keeps other processes out while a token is refreshed. Returns the way to release. */
  lock?(url: string): Promise<() => void>;
}

export interface McpOptions {
  /** Where stdio servers start. */
  cwd?: string;
  /** Starts stdio servers. `false` refuses them. */
  spawn?: Spawn | false;
  fetch?: typeof fetch;
  /**
   * The folders that servers are told to work in, as absolute paths. It is asked before each call, with the session of
   * that call. Calls with different folders take turns on a server.
   */
  roots?(sessionId?: string): string[];
  /** The default keeps tokens in memory. */
  authStore?: McpAuthStore;
  /** Shows a sign-in page to the user whenever a server asks for one. Without it, only `login` does. */
  authorize?(url: string): void | Promise<void>;
}
