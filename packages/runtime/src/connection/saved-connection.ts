import { rmSync } from "node:fs";
import { join } from "node:path";
import { AgentError, errorMessage } from "@zq/core";
import { ConfigValue } from "../config/config-value.js";
import { fileStamp } from "../config/file-stamp.js";
import { readJsonFile, updateJsonFile } from "../config/json-file.js";
import type { SecretBox } from "../secrets/secret-box.js";
import { type Connection, cleanConnection, EFFORTS } from "./connection.js";

/** `connection.json`. Its key is sealed to its URL's origin, so an edited URL cannot take the key elsewhere. */
export class SavedConnection {
  readonly #path: string;
  readonly #box: SecretBox;
  #stamp: string | undefined;
  #connection: Connection | undefined;

  constructor(configDir: string, box: SecretBox) {
    this.#path = join(configDir, "connection.json");
    this.#box = box;
  }

  /** The same object until the file changes. A broken file throws: falling back would send the work to another vendor. */
  read(): Connection | undefined {
    const stamp = fileStamp(this.#path);
    if (stamp !== this.#stamp) this.#connection = this.#parse(new ConfigValue(readJsonFile(this.#path)));
    this.#stamp = stamp;
    return this.#connection;
  }

  async write({ baseURL, apiKey, model, reasoningEffort }: Connection & { baseURL: string }): Promise<void> {
    const fields = {
      baseURL,
      model,
      reasoningEffort,
      sealedKey: apiKey && this.#box.seal(apiKey, new URL(baseURL).origin),
    };
    await updateJsonFile(
      this.#path,
      (file) => Object.entries(fields).map(([name, value]) => [new ConfigValue(file).get(name).at, value]),
      0o600,
    );
  }

  remove(): boolean {
    try {
      rmSync(this.#path);
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return false;
      throw new AgentError(
        "write_failed",
        `Could not remove ${this.#path}: ${errorMessage(error)}. Delete it yourself.`,
      );
    }
  }

  #parse(root: ConfigValue): Connection | undefined {
    if (root.entries().every(([name]) => name === "version")) return undefined;
    const [url, plainKey] = [root.get("baseURL"), root.get("apiKey")];
    if (!plainKey.missing) throw plainKey.problem("is not read from this file. Remove it, and enter it with /connect.");
    const model = root.get("model").string();
    const reasoningEffort = root.get("reasoningEffort").oneOf(EFFORTS);
    const sealed = root.get("sealedKey").string();
    const baseURL = url.string();
    if (!baseURL) throw url.problem("is missing. Add it, or run /connect.");
    let connection: Connection & { baseURL: string };
    try {
      connection = cleanConnection({ baseURL, model, reasoningEffort });
    } catch (error) {
      throw new AgentError("bad_config", `${this.#path}: ${errorMessage(error)}`);
    }
    return { ...connection, apiKey: sealed ? this.#box.open(sealed, new URL(connection.baseURL).origin) : undefined };
  }
}
