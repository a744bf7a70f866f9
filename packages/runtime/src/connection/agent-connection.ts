import type { Effort, ModelChoice, ReasoningEffort } from "@zq/core";
import type { ModelList, ModelPrice } from "@zq/core/provider";
import type { Connection } from "./connection.js";
import type { ConnectionRole, ModelAt } from "./connection-set.js";
import type { ConnectionPreset } from "./presets.js";
import type { ProtocolName } from "./protocols.js";

/** A connection and one of its models, without the key. */
export interface ConnectionInfo {
  source: "option" | "saved" | "environment" | ".env";
  /** Both are missing for a `provider` of your own. */
  name?: string;
  protocol?: ProtocolName;
  /** Both are empty for a `provider` of your own. */
  baseURL: string;
  model: string;
  reasoningEffort?: ReasoningEffort;
  hasKey: boolean;
  contextWindow?: number;
  price?: ModelPrice;
  /** Whether the model takes images. */
  vision?: boolean;
  /** The levels that the model takes, if they are known. */
  efforts?: readonly Effort[];
}

/** Every connection, and what each is for. */
export interface ConnectionList {
  /** One that cannot be used has a `problem` in place of its `info`. */
  connections: { name: string; info?: ConnectionInfo; problem?: string }[];
  default?: string;
  cheap?: ModelAt;
  fallback?: ModelAt;
}

/** A model at the default connection, or a session's settings. */
export type WhichModel = string | Pick<ModelChoice, "connection" | "model">;

/** An agent's ways to its models. A change reaches the next request of every session. */
export interface AgentConnection {
  readonly presets: readonly ConnectionPreset[];
  /** Undefined if there is none that can be used. The default is the default connection with its own model. */
  current(which?: WhichModel): ConnectionInfo | undefined;
  /** Like `current`, but throws `no_connection`, or the reason why the one that is set cannot be used. */
  require(which?: WhichModel): ConnectionInfo;
  /** Like `require`, after looking for a window that is not known yet, in the catalogue and at the endpoint. */
  describe(which?: WhichModel): Promise<ConnectionInfo>;
  /** Throws if the saved ones cannot be read. */
  list(): ConnectionList;
  /**
   * The models of a connection, by name, or of an endpoint. The default is the default connection. Without `apiKey`,
   * an endpoint gets the key that is saved for the same base URL.
   */
  listModels(
    endpoint?: string | Pick<Connection, "protocol" | "baseURL" | "apiKey">,
    signal?: AbortSignal,
  ): Promise<ModelList>;
  /**
   * Stores it for every workspace, the key encrypted, in place of the one with that name and beside the others.
   * Without a name it becomes the default, in place of a saved one. Without `apiKey`, it gets the key that is saved
   * for the same base URL.
   */
  save(connection: Connection, name?: string): Promise<ConnectionInfo>;
  /** Without a name, the default. False if no such connection was saved. A file that cannot be read is moved aside. */
  remove(name?: string): Promise<boolean>;
  /** Gives a role to a connection, or to none. The default connection always has its own model. */
  assign(role: ConnectionRole, to: ModelAt | undefined): Promise<void>;
  /** The key of a connection at this URL's origin. For a vendor's other services. */
  keyFor(url: string): string | undefined;
}
