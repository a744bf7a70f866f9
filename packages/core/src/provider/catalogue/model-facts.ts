import type { Effort } from "../../protocol/settings.js";

/** US dollars for a million tokens. Cached tokens cost as much as other input unless they are priced. */
export interface ModelPrice {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
}

/** What the catalogue or an endpoint says of a model. */
export interface ModelFacts {
  /** The most tokens in a request. */
  contextWindow?: number;
  /** The most tokens in a response. */
  outputLimit?: number;
  price?: ModelPrice;
  /** The price of a request that has more input tokens than `above`. */
  longPrice?: ModelPrice & { above: number };
  /** Whether it takes images. */
  vision?: boolean;
  pdf?: boolean;
  /** The levels that it takes. Empty if it does not reason. */
  efforts?: readonly Effort[];
}

/** A model, with whatever is known of it. */
export interface ModelDetails extends ModelFacts {
  id: string;
  /** How many weights it has, if the endpoint says. */
  parameters?: number;
}

export interface ModelList {
  /** The base URL to keep: cleaned, and with `/v1` if the list was found only there. */
  baseURL: string;
  /** Sorted by id, without the models that cannot chat. Empty if the endpoint has no list. */
  models: ModelDetails[];
}

/** What a user may set for one model, whatever its protocol. Each field overrides what is known. */
export interface CommonModelSettings {
  /** The most tokens in a request with its response. */
  contextWindow?: number;
  price?: ModelPrice;
  /** The vendor's switch for thinking. */
  thinking?: boolean;
  /** Whether images are sent. */
  vision?: boolean;
  /** Whether PDFs are sent as they are. The default is `vision`, if that is set. */
  pdf?: boolean;
  /** Which earlier reasoning is sent back: the model's `own`, `none`, or a field on `every` assistant message. */
  replayReasoning?: "own" | "none" | "every";
  /** `false` accepts a stream that ends without a finish reason, which may then be a cut one. */
  requireFinishReason?: boolean;
  maxOutputTokens?: number;
  /** How long the endpoint may send nothing at all. The default is 300. */
  idleTimeoutSeconds?: number;
  /** Laid over each request's body. `null` removes a field. */
  body?: Record<string, unknown>;
}

/** A user's settings as the last layer over a model's facts. */
export function overriding<Settings extends CommonModelSettings>(settings: Settings): Settings & ModelFacts {
  const given = defined({ ...settings, pdf: settings.pdf ?? settings.vision });
  return settings.price ? { ...given, longPrice: undefined } : given;
}

/** Without the fields that are undefined, so that it can be laid over another object. */
export function defined<Value extends object>(value: Value): Value {
  return Object.fromEntries(Object.entries(value).filter(([, item]) => item !== undefined)) as Value;
}

/** The facts alone, of anything that has them. */
export function factsOf(known: ModelFacts): ModelFacts {
  const { contextWindow, outputLimit, price, longPrice, vision, pdf, efforts } = known;
  return defined({ contextWindow, outputLimit, price, longPrice, vision, pdf, efforts });
}
