import { type Connection, createLightFetch, createSecretBox, environmentConnection, type SecretBox } from "@zq/runtime";
import type { Db } from "../db/tables.js";
import type { ServerOptions } from "../options.js";

type ModelFetch = ReturnType<typeof createLightFetch>;

/** A connection as it is stored. */
export interface SavedModel extends Omit<Connection, "apiKey"> {
  baseURL: string;
  sealedKey?: string;
}

/** Each tenant's own model connection, and the operator's default. */
export class TenantModels {
  readonly fallback: Connection | undefined;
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
    this.fallback = connection;
    this.secrets = keys.filter(Boolean);
    this.#box = createSecretBox({ dataDir, env });
    this.#open = createLightFetch({ allowPrivate: true, env });
    this.#guarded = singleUser || allowPrivateAddresses ? this.#open : createLightFetch({ env });
  }

  /** Only the operator's own connection object may reach a private address. */
  fetchFor(connection: Connection): ModelFetch {
    return connection === this.fallback ? this.#open : this.#guarded;
  }

  /** Whether this is the operator's connection, whose address a tenant must not learn. */
  isOperators(connection: Connection): boolean {
    return connection === this.fallback && !this.options.singleUser;
  }

  async saved(tenantId: string): Promise<SavedModel | undefined> {
    const row = await this.db
      .selectFrom("models")
      .select("connection")
      .where("owner", "=", this.#owner(tenantId))
      .executeTakeFirst();
    return row && (JSON.parse(row.connection) as SavedModel);
  }

  /** The key is sealed to its tenant and URL, so an edited row cannot take it elsewhere. */
  unseal(tenantId: string, { sealedKey, ...saved }: SavedModel): Connection {
    return { ...saved, apiKey: sealedKey && this.#box.open(sealedKey, `${this.#owner(tenantId)} ${saved.baseURL}`) };
  }

  async save(tenantId: string, { apiKey, ...rest }: Connection & { baseURL: string }): Promise<void> {
    const owner = this.#owner(tenantId);
    const connection = JSON.stringify({
      ...rest,
      sealedKey: apiKey && this.#box.seal(apiKey, `${owner} ${rest.baseURL}`),
    });
    await this.db
      .insertInto("models")
      .values({ owner, connection })
      .onConflict((conflict) => conflict.column("owner").doUpdateSet({ connection }))
      .execute();
  }

  async remove(tenantId: string): Promise<void> {
    await this.db.deleteFrom("models").where("owner", "=", this.#owner(tenantId)).execute();
  }

  /** A single user keeps one connection for all their folders. */
  #owner(tenantId: string): string {
    return this.options.singleUser ? "local" : tenantId;
  }
}
