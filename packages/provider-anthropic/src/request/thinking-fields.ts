import type { Effort } from "@zq/core";
import { type Json, nearestEffort } from "@zq/core/provider";
import type { Profile } from "../vendors/profile.js";

const BUDGETS = { low: 2048, medium: 8192, high: 16_384, xhigh: 24_576, max: 32_768 };
const MIN_BUDGET = 1024;
/** Vendors count the whole of `max_tokens` against the window or the rate, so it is not the model's limit. */
const USUAL_OUTPUT = 32_000;
const LONG_OUTPUT = 64_000;

export interface Thinking {
  /** The level that the model gets. Missing if it is left to the vendor. */
  effort?: Effort;
  /** False only if the model is sure not to think. */
  mayThink: boolean;
  /** `max_tokens`, and the fields for thinking, which depend on it. */
  fields: Json;
}

export function thinkingFor(wanted: Effort | undefined, profile: Profile): Thinking {
  const effort = levelFor(wanted, profile);
  const usual = effort === "xhigh" || effort === "max" ? LONG_OUTPUT : USUAL_OUTPUT;
  const max_tokens = profile.maxOutputTokens ?? Math.min(usual, profile.outputLimit ?? usual);
  if (effort === "none") return { effort, mayThink: false, fields: { max_tokens, thinking: { type: "disabled" } } };
  if (profile.thinkingStyle === "adaptive") {
    const thinking = { type: "adaptive", display: "summarized" };
    return { effort, mayThink: true, fields: { max_tokens, thinking, output_config: effort && { effort } } };
  }
  // Half of the response stays for the answer.
  const budget_tokens = effort ? Math.min(BUDGETS[effort], Math.floor(max_tokens / 2)) : 0;
  if (budget_tokens < MIN_BUDGET) return { mayThink: !profile.bindsThinking, fields: { max_tokens } };
  const thinking = { type: "enabled", budget_tokens };
  const output_config = profile.budgetNeedsEffort ? { effort } : undefined;
  return { effort, mayThink: true, fields: { max_tokens, thinking, output_config } };
}

function levelFor(wanted: Effort | undefined, { thinkingStyle, thinking, efforts }: Profile): Effort | undefined {
  if (thinkingStyle === "unsupported") return undefined;
  const bySwitch = thinking === false ? "none" : thinking && thinkingStyle === "budget" ? "medium" : undefined;
  const level = wanted ?? bySwitch;
  return level && efforts ? nearestEffort(level, efforts) : level;
}
