import { AgentError } from "@zq/core";
import { type CleanConnection, type Connection, cleanConnection, cleanModel } from "./connection.js";
import { type ConnectionPool, defaultName } from "./connection-pool.js";
import {
  type ConnectionRole,
  cleanConnectionName,
  ENVIRONMENT,
  type ModelAt,
  suggestConnectionName,
} from "./connection-set.js";
import type { SavedConnections } from "./saved-connections.js";

/** Gives the name that it was saved under. */
export async function saveConnection(saved: SavedConnections, typed: Connection, wanted?: string): Promise<string> {
  const { connections, default: chosen = connections.keys().next().value } = saved.read();
  const replaced = chosen !== undefined && connections.has(chosen) ? chosen : undefined;
  const { baseURL } = cleanConnection(typed);
  const name = cleanConnectionName(wanted ?? replaced ?? suggestConnectionName(baseURL, [...connections.keys()]));
  if (name === ENVIRONMENT) {
    throw new AgentError("invalid_name", `"${name}" is the connection that variables give. Choose another name.`);
  }
  await saved.write(name, withSavedKey(saved, typed, name));
  // The order of the entries is no place to keep a choice: JSON puts a name like "4" first.
  if (wanted === undefined || chosen === undefined) await saved.assign("default", { connection: name });
  return name;
}

export async function removeConnection(
  saved: SavedConnections,
  wanted: string | undefined,
  warn: (text: string) => void,
): Promise<boolean> {
  let set: ReturnType<SavedConnections["read"]>;
  try {
    set = saved.read();
  } catch (error) {
    if (wanted !== undefined || !AgentError.is(error)) throw error;
    warn(`The saved connections could not be read, so their file is now ${saved.setAside()}.`);
    return true;
  }
  const name = wanted?.trim().toLowerCase() ?? set.default ?? set.connections.keys().next().value;
  if (name === undefined || !set.connections.has(name)) return false;
  await saved.remove(name);
  return true;
}

export async function assignRole(
  saved: SavedConnections,
  pool: ConnectionPool,
  role: ConnectionRole,
  to: ModelAt | undefined,
): Promise<void> {
  if (!to) return saved.assign(role, undefined);
  const { name, connection } = pool.open(to.connection);
  const model = cleanModel(to.model);
  if (role === "default" && model && model !== connection.model) {
    throw new AgentError(
      "invalid_model",
      `The default is a connection with its own model. Save ${name} with ${model}.`,
    );
  }
  if (role !== "default" || name !== defaultName(pool.roster())) await saved.assign(role, { connection: name, model });
}

/** A key that is not given is that of the connection `name`, or else of any other, if the base URL is the same. */
export function withSavedKey(saved: SavedConnections | undefined, typed: Connection, name = ""): CleanConnection {
  const clean = cleanConnection(typed);
  if (typed.apiKey !== undefined || !saved) return clean;
  const { connections } = saved.read();
  for (const stored of [connections.get(name), ...connections.values()]) {
    if (stored instanceof AgentError || stored?.baseURL !== clean.baseURL) continue;
    return { ...clean, apiKey: stored.apiKey };
  }
  return clean;
}
