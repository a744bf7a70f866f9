import { AgentError, errorMessage } from "@zq/core";
import type { ConfigValue } from "../config/config-value.js";
import type { SecretBox } from "../secrets/secret-box.js";
import { type CleanConnection, cleanConnection, EFFORTS } from "./connection.js";
import {
  type ConnectionSet,
  cleanConnectionName,
  ENVIRONMENT,
  MAX_CONNECTIONS,
  type ModelAt,
  suggestConnectionName,
} from "./connection-set.js";
import { PROTOCOL_NAMES } from "./protocols.js";

export const CONNECTION_FIELDS = ["protocol", "baseURL", "model", "reasoningEffort", "sealedKey"];
const SET_FIELDS = ["version", "connections", "default", "cheap", "fallback"];

/** What `connection.json` holds. */
export interface SavedSet extends Omit<ConnectionSet, "connections"> {
  /** One that cannot be used has the reason in its place, so that it does not cost the others. */
  connections: Map<string, CleanConnection | AgentError>;
  /** About keys that have no effect. */
  warnings: string[];
}

/** Where each connection lies, by name. A file with one connection may have it at its top, as the default. */
export function connectionPlaces(root: ConfigValue): Map<string, ConfigValue> {
  const listed = root.get("connections");
  const places = new Map<string, ConfigValue>();
  for (const [key, place] of listed.entries()) {
    const name = located(place, () => cleanConnectionName(key));
    if (name === ENVIRONMENT || places.has(name)) throw place.problem("is a name that is taken. Choose another.");
    places.set(name, place);
  }
  if (places.size > MAX_CONNECTIONS) throw listed.problem(`has over ${MAX_CONNECTIONS} entries. Remove some.`);
  const hasOwn = [...CONNECTION_FIELDS, "apiKey"].some((field) => !root.get(field).missing);
  const isStray = listed.missing && root.unknownKeys(SET_FIELDS).length > 0;
  return hasOwn || isStray ? new Map([[nameOfTop(root, [...places.keys()]), root], ...places]) : places;
}

export function readConnections(root: ConfigValue, box: SecretBox): SavedSet {
  const places = connectionPlaces(root);
  const set: SavedSet = {
    connections: new Map(),
    default: root.get("default").string()?.toLowerCase() || undefined,
    cheap: readModelAt(root.get("cheap")),
    fallback: readModelAt(root.get("fallback")),
    warnings: root.unknownKeys([...SET_FIELDS, ...CONNECTION_FIELDS]).map(errorMessage),
  };
  for (const [name, place] of places) {
    try {
      set.connections.set(name, readConnection(place, box));
      if (place !== root) set.warnings.push(...place.unknownKeys(CONNECTION_FIELDS).map(errorMessage));
    } catch (error) {
      if (!AgentError.is(error)) throw error;
      set.connections.set(name, error);
    }
    if (place === root) set.default ??= name;
  }
  return set;
}

function readConnection(place: ConfigValue, box: SecretBox): CleanConnection {
  const [url, plainKey] = [place.get("baseURL"), place.get("apiKey")];
  if (!plainKey.missing) throw plainKey.problem("is not read from this file. Remove it, and enter it with /connect.");
  const protocol = place.get("protocol").oneOf(PROTOCOL_NAMES);
  const model = place.get("model").string();
  const reasoningEffort = place.get("reasoningEffort").oneOf(EFFORTS);
  const sealed = place.get("sealedKey").string();
  const baseURL = url.string();
  if (!baseURL) throw url.problem("is missing. Add it, or run /connect.");
  const connection = located(place, () => cleanConnection({ protocol, baseURL, model, reasoningEffort }));
  return { ...connection, apiKey: sealed ? box.open(sealed, new URL(connection.baseURL).origin) : undefined };
}

/** A name alone stands for that connection with its own model. */
export function readModelAt(value: ConfigValue): ModelAt | undefined {
  if (value.missing) return undefined;
  const isName = typeof value.raw === "string";
  const name = isName ? value : value.get("connection");
  const connection = name.string()?.toLowerCase();
  if (!connection) throw name.problem("must be a connection's name.");
  return { connection, model: isName ? undefined : value.get("model").string() || undefined };
}

function nameOfTop(root: ConfigValue, taken: string[]): string {
  const { raw } = root.get("baseURL");
  const usable = typeof raw === "string" && /^https?:/.test(raw) && URL.canParse(raw);
  return suggestConnectionName(usable ? raw : "https://custom", taken);
}

function located<Value>(place: ConfigValue, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw place.problem(`${place.at.length > 0 ? "cannot be used. " : ""}${errorMessage(error)}`);
  }
}
