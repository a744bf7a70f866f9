import type { Effort } from "@zq/core";
import type { CommonModelSettings, Json, ModelFacts } from "@zq/core/provider";

/** What a user may set for one model. Each field overrides the vendor's profile. */
export interface ModelSettings extends CommonModelSettings {
  /** The profile to use, for a vendor behind a gateway. The default goes by the base URL, then by the model's id. */
  vendor?: string;
  api?: "chat" | "responses";
}

/** How to talk to one model at one endpoint. */
export interface Dialect extends ModelSettings, ModelFacts {
  /** The body's fields for an effort and the thinking switch. */
  reasoning(effort: Effort | undefined, thinking: boolean | undefined): Json;
  /** `unsupported` sends none of those fields, and `off` sends the effort `none`. */
  effort?: "unsupported" | "off";
  maxTokensField: "max_tokens" | "max_completion_tokens";
  /** The ids of calls that it accepts. Others are hashed. */
  callIds?: RegExp;
  /** A user message may not follow a tool's result. */
  assistantAfterTools?: boolean;
  /** Stands in for the signature of a call that another model made. */
  foreignSignature?: string;
  /** JSON Schema forms that it refuses. */
  schemaLimits?: readonly ("type-arrays" | "bare-arrays" | "type-beside-any-of" | "high-bounds" | "exclusive-bounds")[];
  noStreamOptions?: boolean;
  noToolChoice?: boolean;
  noParallelToolCalls?: boolean;
  noReasoningSummary?: boolean;
  /** Reasoning may come inside the text, in `<think>` tags. */
  thinkTags?: boolean;
  /** Reasoning that came in those tags goes back in them. */
  replayThinkTags?: boolean;
  /** Signed reasoning is valid only after the very history that it followed. */
  bindsThinking?: boolean;
  /** How it is asked to cache a prompt: by a top-level `cache_control`, or by `prompt_cache_key`. */
  caching?: "control" | "key" | "none";
  /** The most tools in a request to Chat Completions. */
  maxTools?: number;
  /** Sent with each request to Chat Completions. */
  fields?: Json;
  /** It drops the start of a long prompt without a word. */
  truncatesSilently?: boolean;
}

/** One vendor's differences from plain Chat Completions. */
export interface Vendor {
  id: string;
  /** Matches a host with its port. */
  host?: RegExp;
  /** Where its API lies, for a base URL that has no path. */
  basePath?: string;
  /** Ids that only this vendor has, by which it is known behind a gateway. */
  ownModels?: RegExp;
  /** For a user who chose none. Without one, the first model that the endpoint lists is used. */
  defaultModel?: string;
  /** Takes the place of the default once that has left the endpoint. */
  nextDefault?: string;
  /** The catalogue has its models under this `id`. */
  inCatalogue?: boolean;
  /** The header that takes the key, beside `Authorization`. */
  keyHeader?: string;
  dialect: Partial<Dialect>;
  /** Each rule that matches a model's id applies, in order. The catalogue corrects its window, price and `vision`. */
  models?: readonly ModelRule[];
}

export type ModelRule = readonly [RegExp, Partial<Dialect>];
