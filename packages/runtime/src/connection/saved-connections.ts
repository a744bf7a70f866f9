import { renameSync } from "node:fs";
import { join } from "node:path";
import { AgentError, errorMessage } from "@zq/core";
import { ConfigValue } from "../config/config-value.js";
import { fileStamp } from "../config/file-stamp.js";
import { type JsonChange, readJsonFile, updateJsonFile } from "../config/json-file.js";
import type { SecretBox } from "../secrets/secret-box.js";
import type { CleanConnection } from "./connection.js";
import { type ConnectionRole, MAX_CONNECTIONS, type ModelAt } from "./connection-set.js";
import {
  CONNECTION_FIELDS,
  connectionPlaces,
  readConnections,
  readModelAt,
  type SavedSet,
} from "./read-connections.js";

/** `connection.json`. Each key is sealed to its URL's origin, so an edited URL cannot take the key elsewhere. */
export class SavedConnections {
  readonly #path: string;
  readonly #box: SecretBox;
  #last: { stamp: string; set: SavedSet } | undefined;

  constructor(configDir: string, box: SecretBox) {
    this.#path = join(configDir, "connection.json");
    this.#box = box;
  }

  /** The same object until the file changes. A broken file throws: falling back would send the work to another vendor. */
  read(): SavedSet {
    const stamp = String(fileStamp(this.#path));
    if (stamp !== this.#last?.stamp) {
      this.#last = { stamp, set: readConnections(new ConfigValue(readJsonFile(this.#path)), this.#box) };
    }
    return this.#last.set;
  }

  async write(name: string, { apiKey, protocol, baseURL, model, reasoningEffort }: CleanConnection): Promise<void> {
    const sealedKey = apiKey && this.#box.seal(apiKey, new URL(baseURL).origin);
    const fields = { protocol, baseURL, model, reasoningEffort, sealedKey };
    await this.#update((root, places) => {
      const place = places.get(name);
      if (place) return Object.entries(fields).map(([field, value]) => [place.get(field).at, value]);
      if (places.size < MAX_CONNECTIONS) return [[root.get("connections").absent(name).at, fields]];
      throw new AgentError("too_large", `At most ${MAX_CONNECTIONS} connections can be saved. Remove one first.`);
    });
  }

  async assign(role: ConnectionRole, to: ModelAt | undefined): Promise<void> {
    await this.#update((root) => [[root.get(role).at, role === "default" ? to?.connection : to]]);
  }

  /** Its roles go with it. */
  async remove(name: string): Promise<void> {
    await this.#update((root, places) => {
      const roles = ["default", "cheap", "fallback"].map((role) => root.get(role));
      const gone = [places.get(name), ...roles.filter((role) => readModelAt(role)?.connection === name)];
      return gone.flatMap((place): JsonChange[] => (place ? [[place.at, undefined]] : []));
    });
  }

  /** For a file that cannot be read, and may still hold keys. Gives its new path. */
  setAside(): string {
    const aside = `${this.#path}.broken-${Date.now()}`;
    try {
      renameSync(this.#path, aside);
      return aside;
    } catch (error) {
      throw new AgentError("write_failed", `Could not move ${this.#path}: ${errorMessage(error)}. Delete it yourself.`);
    }
  }

  async #update(changes: (root: ConfigValue, places: Map<string, ConfigValue>) => JsonChange[]): Promise<void> {
    const update = (make: typeof changes): Promise<void> =>
      updateJsonFile(
        this.#path,
        (file) => {
          const root = new ConfigValue(file);
          return make(root, connectionPlaces(root));
        },
        0o600,
      );
    await update(moveTopToList);
    await update(changes);
  }
}

/** Moves a connection from the top of the file into `connections`, where it keeps its name and stays the default. */
function moveTopToList(root: ConfigValue, places: Map<string, ConfigValue>): JsonChange[] {
  const [name] = [...places].find(([, place]) => place === root) ?? [];
  if (name === undefined) return [];
  const fields = [...CONNECTION_FIELDS, "apiKey"].map((field) => [field, root.get(field)] as const);
  const given = fields.filter(([, value]) => !value.missing);
  const chosen = root.get("default");
  return [
    [root.get("connections").absent(name).at, Object.fromEntries(given.map(([field, { raw }]) => [field, raw]))],
    [chosen.at, chosen.raw ?? name],
    ...given.map(([, { at }]): JsonChange => [at, undefined]),
  ];
}
