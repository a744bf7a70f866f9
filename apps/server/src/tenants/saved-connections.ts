import { AgentError } from "@zq/core";
import { type Connection, MAX_CONNECTIONS, type ModelAt, suggestConnectionName } from "@zq/runtime";

/** The name under which every tenant has the operator's connection. */
export const SERVER_CONNECTION = "server";

/** A connection as it is stored. */
export interface SavedConnection extends Omit<Connection, "apiKey"> {
  name: string;
  baseURL: string;
  sealedKey?: string;
}

/** A tenant's own connections, and what each is for. */
export interface SavedConnections {
  connections: SavedConnection[];
  default?: string;
  cheap?: ModelAt;
  fallback?: ModelAt;
}

/** The first release stored one connection, without a name. */
export function parseConnections(json: string | undefined): SavedConnections {
  if (json === undefined) return { connections: [] };
  const stored = JSON.parse(json) as SavedConnections | Omit<SavedConnection, "name">;
  if ("connections" in stored) return stored;
  const name = suggestConnectionName(stored.baseURL, [SERVER_CONNECTION]);
  return { connections: [{ ...stored, name }], default: name };
}

/** Adds or replaces one. The first becomes the default. */
export function withConnection(saved: SavedConnections, added: SavedConnection): SavedConnections {
  const { connections } = saved;
  if (added.name === SERVER_CONNECTION) {
    throw new AgentError("invalid_name", `"${added.name}" is the operator's connection. Choose another name.`);
  }
  const index = connections.findIndex(({ name }) => name === added.name);
  if (index >= 0) return { ...saved, connections: connections.with(index, added) };
  if (connections.length >= MAX_CONNECTIONS) {
    throw new AgentError("too_many_connections", `A tenant may have ${MAX_CONNECTIONS} connections. Remove one first.`);
  }
  return { ...saved, connections: [...connections, added], ...(connections.length === 0 && { default: added.name }) };
}

/** Its roles go with it. */
export function withoutConnection(saved: SavedConnections, removed: string): SavedConnections {
  const kept = (at: ModelAt | undefined): ModelAt | undefined => (at?.connection === removed ? undefined : at);
  return {
    connections: saved.connections.filter(({ name }) => name !== removed),
    default: saved.default === removed ? undefined : saved.default,
    cheap: kept(saved.cheap),
    fallback: kept(saved.fallback),
  };
}
