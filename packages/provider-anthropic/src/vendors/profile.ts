import { type CommonModelSettings, type ModelFacts, overriding } from "@zq/core/provider";

/** How one model at one endpoint wants its requests. */
export interface Profile extends ModelFacts, CommonModelSettings {
  /** `adaptive` thinks as much as its effort says, and `budget` up to a number of tokens. */
  thinkingStyle: "adaptive" | "budget" | "unsupported";
  /** The vendor ignores a budget's size, and reads the level in `output_config`. */
  budgetNeedsEffort?: boolean;
  /** Whether a call can be required of it while it does not think. */
  forcesCalls: boolean;
  /** A signature is valid only after the very conversation that it was made in. */
  bindsThinking: boolean;
  /** Whether cache breakpoints are sent. */
  caching: boolean;
}

const CLAUDE = /claude/i;
const BEFORE_ADAPTIVE = /claude-(3|(haiku|sonnet|opus)-4([.-][015])?(-\d{8}|$|@))/i;

/** Lays the facts over the rules for a family of models, and the user's settings over those. */
export function resolveProfile(
  model: string,
  vendorRules: Partial<Profile> | undefined,
  facts: ModelFacts,
  settings: CommonModelSettings,
): Profile {
  const isClaude = CLAUDE.test(model);
  return {
    thinkingStyle: isClaude && !BEFORE_ADAPTIVE.test(model) ? "adaptive" : "budget",
    bindsThinking: isClaude,
    forcesCalls: true,
    caching: true,
    replayReasoning: "own",
    requireFinishReason: true,
    idleTimeoutSeconds: 300,
    ...(isClaude && { vision: true, pdf: true }),
    ...facts,
    ...vendorRules,
    // The catalogue speaks of a vendor's main protocol.
    ...(!isClaude && { pdf: false }),
    ...overriding(settings),
  };
}
