import { AgentError } from "@zq/core";
import {
  CONNECTION_PRESETS,
  type Connection,
  type ConnectionSet,
  cleanConnection,
  createLightFetch,
  createSecretBox,
  environmentConnection,
  type SecretBox,
} from "@zq/runtime";
import type { Db } from "../db/tables.js";
import type { ServerOptions } from "../options.js";
import {
  parseConnections,
  type SavedConnection,
  type SavedConnections,
  SERVER_CONNECTION,
} from "./saved-connections.js";

type ModelFetch = ReturnType<typeof createLightFetch>;
type CleanConnection = ReturnType<typeof cleanConnection>;

/** Each tenant's own model connections, and the operator's. */
export class TenantModels {
  readonly operators: Connection | undefined;
  /** The operator's keys, to be kept out of journals and results. */
  readonly secrets: string[];
  readonly #box: SecretBox;
  readonly #open: ModelFetch;
  readonly #guarded: ModelFetch;

  constructor(
    private readonly db: Db,
    private readonly options: ServerOptions,
  ) {
    const { env, dataDir, singleUser, allowPrivateAddresses } = options;
    const { connection, problem, keys } = environmentConnection(singleUser?.workspace ?? process.cwd(), env);
    // A single user's folder must open whatever its .env holds: they can still connect a model in the app.
    if (problem && !singleUser) throw problem;
    this.operators = connection;
    this.secrets = keys.filter(Boolean);
    this.#box = createSecretBox({ dataDir, env });
    this.#open = createLightFetch({ allowPrivate: true, env });
    this.#guarded = singleUser || allowPrivateAddresses ? this.#open : createLightFetch({ env });
  }

  /** Only the operator's own connection object may reach a private address. */
  fetchFor(connection: Connection): ModelFetch {
    return connection === this.operators ? this.#open : this.#guarded;
  }

  /** Whether this is the operator's connection, whose address a tenant must not learn. */
  isOperators(connection: Connection): boolean {
    return connection === this.operators && !this.options.singleUser;
  }

  async saved(tenantId: string): Promise<SavedConnections> {
    return parseConnections(await this.#stored(tenantId));
  }

  /** The tenant's own, then the operator's. */
  names({ connections }: SavedConnections): string[] {
    return [...connections.map(({ name }) => name), ...(this.operators ? [SERVER_CONNECTION] : [])];
  }

  defaultName(saved: SavedConnections): string | undefined {
    const names = this.names(saved);
    return names.find((name) => name === saved.default) ?? names[0];
  }

  /** For the runtime. One whose key cannot be read is that error, which leaves the others usable. */
  usable(tenantId: string, saved: SavedConnections): ConnectionSet {
    const connections: ConnectionSet["connections"] = {};
    for (const one of saved.connections) {
      try {
        connections[one.name] = this.#unseal(tenantId, one);
      } catch (error) {
        if (!AgentError.is(error)) throw error;
        connections[one.name] = error;
      }
    }
    if (this.operators) connections[SERVER_CONNECTION] = this.operators;
    return { ...saved, connections, default: this.defaultName(saved) };
  }

  /**
   * A connection as typed, cleaned. What it leaves out comes from a saved one at the same URL, above all the one called
   * `name`. A key is only ever filled in from the tenant's own connections, never from the operator's.
   */
  completed(tenantId: string, saved: SavedConnections, typed: Connection, name?: string): CleanConnection {
    const asTyped = typed.baseURL?.trim().replace(/\/+$/, "");
    const own = saved.connections.toSorted((a, b) => Number(b.name === name) - Number(a.name === name));
    const known = [...own, ...CONNECTION_PRESETS].find(({ baseURL }) => baseURL === asTyped);
    const clean = cleanConnection({ ...typed, protocol: typed.protocol ?? known?.protocol });
    const earlier = typed.apiKey === undefined && own.find(({ baseURL }) => baseURL === clean.baseURL);
    return earlier ? { ...clean, apiKey: this.#unseal(tenantId, earlier).apiKey } : clean;
  }

  /** The key is sealed to its tenant and URL, so an edited row cannot take it elsewhere. */
  seal(tenantId: string, name: string, { apiKey, ...rest }: CleanConnection): SavedConnection {
    return { name, ...rest, sealedKey: apiKey && this.#box.seal(apiKey, `${this.#owner(tenantId)} ${rest.baseURL}`) };
  }

  /** Stores what `edit` makes of the saved ones. If another request came between, it runs again on what that left. */
  async change(tenantId: string, edit: (saved: SavedConnections) => SavedConnections): Promise<SavedConnections> {
    const owner = this.#owner(tenantId);
    for (;;) {
      const before = await this.#stored(tenantId);
      const next = edit(parseConnections(before));
      const connection = JSON.stringify(next);
      const written = await this.db
        .insertInto("models")
        .values({ owner, connection })
        .onConflict((conflict) =>
          conflict
            .column("owner")
            .doUpdateSet({ connection })
            .where("models.connection", "=", before ?? ""),
        )
        .returning("owner")
        .executeTakeFirst();
      if (written) return next;
    }
  }

  async remove(tenantId: string): Promise<void> {
    await this.db.deleteFrom("models").where("owner", "=", this.#owner(tenantId)).execute();
  }

  async #stored(tenantId: string): Promise<string | undefined> {
    const query = this.db.selectFrom("models").select("connection").where("owner", "=", this.#owner(tenantId));
    return (await query.executeTakeFirst())?.connection;
  }

  #unseal(tenantId: string, { name: _, sealedKey, ...saved }: SavedConnection): Connection {
    return { ...saved, apiKey: sealedKey && this.#box.open(sealedKey, `${this.#owner(tenantId)} ${saved.baseURL}`) };
  }

  /** A single user keeps the same connections for all their folders. */
  #owner(tenantId: string): string {
    return this.options.singleUser ? "local" : tenantId;
  }
}
