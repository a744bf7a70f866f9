import type { ReasoningEffort } from "@zq/core";
import type { Json } from "@zq/core/provider";

/** US dollars for a million tokens. Cached tokens cost as much as other input unless they are priced. */
export interface ModelPrice {
  input: number;
  output: number;
  cacheRead?: number;
  cacheWrite?: number;
}

/** What a user may set for one model. Each field overrides the vendor's profile. */
export interface ModelSettings {
  /** The most tokens in a request with its response. */
  contextWindow?: number;
  price?: ModelPrice;
  /** The profile to use, for a vendor behind a gateway. The default goes by the base URL, then by the model's id. */
  vendor?: string;
  api?: "chat" | "responses";
  /** The vendor's switch for thinking. */
  thinking?: boolean;
  /** Whether the images in tool results are sent. */
  vision?: boolean;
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

/** How to talk to one model at one endpoint. */
export interface Dialect extends ModelSettings {
  /** The body's fields for an effort and the thinking switch. */
  reasoning(effort: ReasoningEffort | undefined, thinking: boolean | undefined): Json;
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
  schemaLimits?: readonly ("type-arrays" | "bare-arrays" | "type-beside-any-of" | "high-bounds")[];
  noStreamOptions?: boolean;
  noToolChoice?: boolean;
  noParallelToolCalls?: boolean;
  noReasoningSummary?: boolean;
  /** Reasoning may come inside the text, in `<think>` tags. */
  thinkTags?: boolean;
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
  defaultModel?: string;
  dialect: Partial<Dialect>;
  /** Each rule that matches a model's id applies, in order. */
  models?: readonly (readonly [RegExp, Partial<Dialect>])[];
}
