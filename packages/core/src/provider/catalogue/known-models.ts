import { AgentError } from "../../agent-error.js";
import { type Catalogue, loadCatalogue, mayBeInCatalogue } from "./catalogue.js";
import {
  type CommonModelSettings,
  defined,
  factsOf,
  type ModelDetails,
  type ModelFacts,
  type ModelList,
} from "./model-facts.js";

export interface ModelSources<Settings, Profile> {
  /** The catalogue's name for the endpoint's vendor, if it has one. */
  vendor?: string;
  /** Whether a model that the vendor lacks may be looked up by its id alone. */
  goesById(model: string): boolean;
  settings(model: string): Settings | undefined;
  list(): Promise<ModelList>;
  /** What the endpoint says of one model beyond its list. Undefined if it cannot say yet. */
  ask?(model: string, listed: readonly ModelDetails[]): Promise<ModelFacts | undefined>;
  /** Lays the facts over the vendor's rules, and the settings over those. */
  profile(model: string, facts: ModelFacts, settings: Settings | undefined): Profile;
}

/** What is known of one endpoint's models: from the catalogue, the endpoint, the user's settings and its own refusals. */
export class KnownModels<Settings extends CommonModelSettings, Profile extends ModelFacts> {
  readonly #sources: ModelSources<Settings, Profile>;
  readonly #known = new Map<string, { settings: Settings | undefined; profile: Profile }>();
  readonly #learned = new Map<string, Partial<Profile>>();
  readonly #asking = new Map<string, Promise<void>>();
  readonly #answers = new Map<string, ModelFacts>();
  #catalogue: Catalogue | undefined;
  #listed: ModelDetails[] = [];
  #listing: Promise<void> | undefined;

  constructor(sources: ModelSources<Settings, Profile>) {
    this.#sources = sources;
  }

  /** The same object until something changes, so that what was encoded for it can be kept. */
  profile(model: string): Profile {
    const settings = this.#sources.settings(model);
    const known = this.#known.get(model);
    if (known && JSON.stringify(known.settings) === JSON.stringify(settings)) return known.profile;
    if (known) this.#learned.delete(model);
    const facts = { ...this.#tabled(model), ...factsOf(this.listed(model) ?? {}) };
    const profile = { ...this.#sources.profile(model, facts, settings), ...this.#learned.get(model) };
    this.#known.set(model, { settings, profile });
    return profile;
  }

  /** What the endpoint has said of a model so far. */
  listed(model: string): ModelDetails | undefined {
    // A server with one model answers to any id.
    const entry = this.#listed.length === 1 ? this.#listed[0] : this.#listed.find(({ id }) => id === model);
    const answer = this.#answers.get(model);
    return answer ? { id: model, ...entry, ...answer } : entry;
  }

  /** Keeps what a refusal has taught. False if that was known already. */
  learn(model: string, changes: Partial<Profile>): boolean {
    const profile = this.profile(model);
    if (Object.entries(changes).every(([name, value]) => profile[name as keyof Profile] === value)) return false;
    this.#learned.set(model, { ...this.#learned.get(model), ...changes });
    this.#known.delete(model);
    return true;
  }

  /** An overflow may name a smaller window than was believed. */
  learnWindow(model: string, contextWindow: number | undefined): void {
    const believed = this.profile(model).contextWindow ?? Number.POSITIVE_INFINITY;
    if (contextWindow && contextWindow < believed) this.learn(model, { contextWindow } as Partial<Profile>);
  }

  /** Loads the catalogue, if it may have this model. */
  async readCatalogue(model: string): Promise<void> {
    if (this.#wantsCatalogue(model)) await this.#loadCatalogue();
  }

  /** Asks the endpoint unless the settings, or the catalogue for this very vendor, have the window. */
  async contextWindow(model: string): Promise<number | undefined> {
    await this.readCatalogue(model);
    const { vendor, settings } = this.#sources;
    const isSure = settings(model)?.contextWindow ?? (vendor && this.profile(model).contextWindow);
    if (!isSure) await this.readEndpoint(model);
    return this.profile(model).contextWindow;
  }

  /** Reads the endpoint's list, once. One that cannot be had is empty. */
  async readList(): Promise<readonly ModelDetails[]> {
    this.#listing ??= this.#sources.list().then(
      ({ models }) => {
        this.#listed = models;
        this.#known.clear();
      },
      (error: unknown) => {
        // A server that is still starting, or loading its model, will have a list later.
        if (AgentError.is(error, "unreachable") || AgentError.is(error, "server_error")) this.#listing = undefined;
      },
    );
    await this.#listing;
    return this.#listed;
  }

  /** A list's models with all that is known of them. A vendor that has no list gets the catalogue's. */
  async complete(listed: readonly ModelDetails[]): Promise<ModelDetails[]> {
    const { vendor, settings } = this.#sources;
    if (vendor || listed.some(({ id }) => this.#wantsCatalogue(id))) await this.#loadCatalogue();
    const models = listed.length === 0 && vendor ? (this.#catalogue?.models(vendor) ?? []) : listed;
    return models.map((model) => {
      const { contextWindow, price } = settings(model.id) ?? {};
      return { ...this.#tabled(model.id), ...model, ...defined({ contextWindow, price }) };
    });
  }

  /** Reads all that the endpoint says of a model. */
  async readEndpoint(model: string): Promise<void> {
    const listed = await this.readList();
    const { ask } = this.#sources;
    if (!ask) return;
    const keep = (answer: ModelFacts | undefined): void => {
      if (!answer) this.#asking.delete(model);
      if (!answer || Object.keys(answer).length === 0) return;
      this.#answers.set(model, answer);
      this.#known.delete(model);
    };
    if (!this.#asking.has(model)) this.#asking.set(model, ask(model, listed).then(keep));
    await this.#asking.get(model);
  }

  async #loadCatalogue(): Promise<void> {
    if (this.#catalogue) return;
    this.#catalogue = await loadCatalogue();
    this.#known.clear();
  }

  #tabled(model: string): ModelFacts | undefined {
    return this.#wantsCatalogue(model) ? this.#catalogue?.facts(model, this.#sources.vendor) : undefined;
  }

  #wantsCatalogue(model: string): boolean {
    return this.#sources.vendor !== undefined || (mayBeInCatalogue(model) && this.#sources.goesById(model));
  }
}
