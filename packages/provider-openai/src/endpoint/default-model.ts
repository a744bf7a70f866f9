import { AgentError } from "@zq/core";
import type { ModelDetails } from "@zq/core/provider";
import { vendorAt } from "../vendors/resolve-dialect.js";
import { COMPATIBLE, OPENAI_DEFAULTS } from "../vendors/vendors.js";
import { deploymentIn } from "./clean-endpoint.js";

/** The model of a user who chose none. It moves on when the endpoint turns out not to have it. */
export class DefaultModel {
  /** Empty until a server that has no default has listed its models. */
  id: string;
  /** What the user is told once it has moved. */
  notice: string | undefined;
  readonly #host: string;
  readonly #next: string | undefined;
  readonly #list: () => Promise<readonly ModelDetails[]>;

  constructor(baseURL: string, list: () => Promise<readonly ModelDetails[]>) {
    const url = new URL(baseURL);
    const vendor = vendorAt(url) ?? COMPATIBLE;
    const deployment = deploymentIn(baseURL);
    this.id = deployment ?? vendor.defaultModel ?? "";
    this.#next = deployment ? undefined : vendor.nextDefault;
    this.#host = url.host;
    this.#list = list;
  }

  /** Empty if the server lists nothing. */
  async find(): Promise<string> {
    if (this.id) return this.id;
    this.id = (await this.#list())[0]?.id ?? "";
    if (this.id) this.notice = `No model was chosen, so this is ${this.id}, the first that ${this.#host} lists.`;
    return this.id;
  }

  async require(): Promise<string> {
    if (await this.find()) return this.id;
    throw new AgentError(
      "not_found",
      `No model is chosen, and ${this.#host} lists none. Start it with a model, or name one.`,
    );
  }

  /** After the endpoint has refused `gone` as unknown. False if there is nothing to move to. */
  async moveOn(gone: string): Promise<boolean> {
    if (this.id !== gone) return true;
    const listed = (await this.#list()).map(({ id }) => id);
    const [only] = listed.length === 1 ? listed : [];
    // A gateway to OpenAI loses the old default too.
    const next = this.#next ?? listed.find((id) => id === OPENAI_DEFAULTS.nextDefault) ?? only;
    if (!next || next === gone) return false;
    this.id = next;
    this.notice = `${this.#host} no longer has the default model ${gone}, so this is ${next}. Choose a model to decide for yourself.`;
    return true;
  }
}
