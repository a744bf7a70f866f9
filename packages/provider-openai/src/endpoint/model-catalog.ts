import { AgentError } from "@zq/core";
import type { Dialect, ModelSettings } from "../vendors/dialect.js";
import { resolveDialect } from "../vendors/resolve-dialect.js";
import type { ModelDetails, ModelList } from "./list-models.js";

/** What is known of one endpoint's models: from profiles, its list, the user's settings and its own refusals. */
export class ModelCatalog {
  readonly #known = new Map<string, { settings: ModelSettings | undefined; dialect: Dialect }>();
  readonly #learned = new Map<string, Partial<Dialect>>();
  #listed: ModelDetails[] = [];
  #listing: Promise<void> | undefined;

  constructor(
    private readonly baseURL: string,
    private readonly settingsOf: (model: string) => ModelSettings | undefined,
    private readonly list: () => Promise<ModelList>,
  ) {}

  /** The same object until something changes, so that what was encoded for it can be kept. */
  dialect(model: string): Dialect {
    const settings = this.settingsOf(model);
    const known = this.#known.get(model);
    if (known && JSON.stringify(known.settings) === JSON.stringify(settings)) return known.dialect;
    if (known) this.#learned.delete(model);
    const { contextWindow, price } = this.listed(model) ?? {};
    const resolved = resolveDialect(this.baseURL, model, settings ?? {}, { contextWindow, price });
    const dialect = { ...resolved, ...this.#learned.get(model) };
    this.#known.set(model, { settings, dialect });
    return dialect;
  }

  /** What the endpoint's list says of a model, once that has been read. */
  listed(model: string): ModelDetails | undefined {
    // A server with one model answers to any id.
    return this.#listed.length === 1 ? this.#listed[0] : this.#listed.find(({ id }) => id === model);
  }

  /** Keeps what a refusal has taught. False if that was known already. */
  learn(model: string, changes: Partial<Dialect>): boolean {
    const dialect = this.dialect(model);
    if (Object.entries(changes).every(([name, value]) => dialect[name as keyof Dialect] === value)) return false;
    this.#learned.set(model, { ...this.#learned.get(model), ...changes });
    this.#known.delete(model);
    return true;
  }

  /** Reads the endpoint's list, once. One that cannot be had leaves the windows unknown. */
  readList(): Promise<void> {
    this.#listing ??= this.list().then(
      ({ models }) => {
        this.#listed = models;
        this.#known.clear();
      },
      (error: unknown) => {
        // A server that is still starting, or loading its model, will have a list later.
        if (AgentError.is(error, "unreachable") || AgentError.is(error, "server_error")) this.#listing = undefined;
      },
    );
    return this.#listing;
  }
}
