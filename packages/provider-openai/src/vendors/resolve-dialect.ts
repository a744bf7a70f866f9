import { AgentError } from "@zq/core";
import { defined, type ModelFacts, overriding } from "@zq/core/provider";
import type { Dialect, ModelSettings, Vendor } from "./dialect.js";
import { COMPATIBLE, FAMILIES, VENDORS } from "./vendors.js";

const PLAIN: Dialect = {
  api: "chat",
  replayReasoning: "own",
  requireFinishReason: true,
  idleTimeoutSeconds: 300,
  maxTokensField: "max_tokens",
  reasoning: (effort, thinking) => ({ reasoning_effort: thinking === false ? "none" : effort }),
};

export function vendorAt({ host }: URL): Vendor | undefined {
  return VENDORS.find((vendor) => vendor.host?.test(host));
}

/** Weakest first: the vendor's profile, the `facts` from the catalogue and the endpoint, and the user's settings. */
export function resolveDialect(baseURL: string, model: string, settings: ModelSettings, facts: ModelFacts): Dialect {
  const direct = vendorAt(new URL(baseURL));
  const vendor = named(settings.vendor) ?? direct ?? VENDORS.find(({ ownModels }) => ownModels?.test(model));
  const { dialect, models = [] } = vendor ?? COMPATIBLE;
  const rules = [...FAMILIES, ...models].filter(([pattern]) => pattern.test(model)).map(([, rule]) => rule);
  // A gateway has its own prices.
  const unpriced = vendor === direct ? {} : { price: undefined };
  const profile: Dialect = Object.assign({}, PLAIN, dialect, ...rules, unpriced);
  // The catalogue describes a model, and only the profile knows what of that this API can carry.
  const carried = defined({ pdf: profile.pdf, efforts: facts.efforts?.length === 0 ? [] : profile.efforts });
  return { ...profile, ...facts, ...carried, ...overriding(settings) };
}

function named(id: string | undefined): Vendor | undefined {
  const vendor = VENDORS.find((candidate) => candidate.id === id?.trim().toLowerCase());
  if (vendor || id === undefined) return vendor;
  const known = VENDORS.map((candidate) => candidate.id).join(", ");
  throw new AgentError("bad_config", `There is no vendor "${id}". Set the model's "vendor" to one of: ${known}.`);
}
