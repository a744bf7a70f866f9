import { AgentError } from "@zq/core";
import type { Connection } from "./connection.js";
import { CONNECTION_PRESETS } from "./presets.js";

export const MAX_CONNECTIONS = 50;
/** The name of the connection that variables give. */
export const ENVIRONMENT = "env";

/** A connection by name, and another model than its own. */
export interface ModelAt {
  connection: string;
  model?: string;
}

/** Several connections, and what each is for. */
export interface ConnectionSet {
  /** By name: lower-case letters, digits, dots and hyphens. An error stands for one that cannot be used, and fails its requests. */
  connections: Record<string, Connection | AgentError>;
  /** Serves a session that names none. The default is the first. */
  default?: string;
  /** Serves `explore`, summaries and lessons. */
  cheap?: ModelAt;
  /** Takes over when a request's retries are spent. */
  fallback?: ModelAt;
}

export type ConnectionRole = "default" | "cheap" | "fallback";

/** A name as it is kept. Throws `invalid_name`. */
export function cleanConnectionName(typed: string): string {
  const name = typed.trim().toLowerCase();
  if (/^[a-z\d][\w.-]{0,39}$/.test(name)) return name;
  throw new AgentError(
    "invalid_name",
    "A connection's name has up to 40 letters, digits, dots and hyphens. Choose such a name.",
  );
}

/** The preset's id or the host's own name, numbered if that is taken. */
export function suggestConnectionName(baseURL: string, taken: readonly string[] = []): string {
  const { origin, hostname } = new URL(baseURL);
  const preset = CONNECTION_PRESETS.find((one) => new URL(one.baseURL).origin === origin);
  const isAddress = /^[\d.]+$|^\[|^localhost$/.test(hostname);
  const label = isAddress ? "local" : (hostname.split(".").at(-2) ?? hostname);
  const stem = preset?.id ?? (label.replace(/^[^a-z\d]+|[^\w.-]/g, "").slice(0, 30) || "custom");
  let name = stem;
  for (let number = 2; name === ENVIRONMENT || taken.includes(name); number++) name = `${stem}-${number}`;
  return name;
}
