import { EFFORTS } from "@zq/core";
import { type EndpointFailure, effortsAfterRefusal } from "@zq/core/provider";
import type { Profile } from "./profile.js";

const REFUSED =
  /not (supported|permitted|allowed)|unsupported|unknown|unrecognized|unexpected|extra inputs|does not (support|match)/i;
const ALWAYS_THINKS = /thinking\.type\.disabled\W+ is not supported|between_tools\W+ instead of/i;
const OUTPUT_LIMIT = /max_tokens(?:: \d+ > |\D{0,60}(?:\[1, ?|<= ?|at most |less than or equal to ))(\d{3,})/i;

/** What a refused request teaches about a model, the likeliest remedy first. */
export function profileFixes({ clues }: EndpointFailure, { thinkingStyle, efforts }: Profile): Partial<Profile>[] {
  if (ALWAYS_THINKS.test(clues)) return [{ efforts: (efforts ?? EFFORTS).filter((level) => level !== "none") }];
  const levels = effortsAfterRefusal(clues, efforts);
  if (levels) return [{ efforts: levels }];
  const fixes: Partial<Profile>[] = [];
  const limit = OUTPUT_LIMIT.exec(clues)?.[1];
  if (limit) fixes.push({ outputLimit: Number(limit) });
  if (!REFUSED.test(clues)) return fixes;
  if (/cache_control/.test(clues)) fixes.push({ caching: false });
  if (/tool_choice/.test(clues)) fixes.push({ forcesCalls: false });
  if (/thinking|adaptive|output_config|effort/i.test(clues)) {
    if (thinkingStyle === "adaptive") fixes.push({ thinkingStyle: "budget" });
    else fixes.push({ thinkingStyle: /adaptive/i.test(clues) ? "adaptive" : "unsupported" });
  }
  if (/document|pdf/i.test(clues)) fixes.push({ pdf: false });
  if (/image/i.test(clues) && !/media.?type|format/i.test(clues)) fixes.push({ vision: false });
  return fixes;
}

/** The signatures do not hold here: the key is another organisation's, or a secret was taken out of the history. */
export function refusesSignatures({ clues }: EndpointFailure): boolean {
  return /signature|(prefix|block|model|organization|end_user)_binding|thinking.{0,80}(bound to|cannot be modified)/i.test(
    clues,
  );
}

/** With a budget, a turn that began without thinking has to go on without it. */
export function missesThinking({ clues }: EndpointFailure): boolean {
  return /must start with a thinking block|expected `thinking` or `redacted_thinking`/i.test(clues);
}
