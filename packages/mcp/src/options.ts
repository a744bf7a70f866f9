import type { Spawn } from "@zq/core";

export interface StdioConfig {
  command: string;
  args?: string[];
  /** The server inherits only a few harmless variables. Name the others here. */
  env?: Record<string, string>;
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
  /** The default keeps tokens in memory. */
  authStore?: McpAuthStore;
  /** Shows a sign-in page to the user whenever a server asks for one. Without it, only `login` does. */
  authorize?(url: string): void | Promise<void>;
}
