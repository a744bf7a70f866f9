import type { TokenUsage } from "@zq/core";
import { count, type ModelFacts, object, withCost } from "@zq/core/provider";

/** Any vendor's counts in our shape, with the cost if it is billed in them or there is a price. */
export function readUsage(given: unknown, facts: ModelFacts): TokenUsage | null {
  const usage = object(given);
  const input = count(usage.prompt_tokens, usage.input_tokens);
  if (input === undefined) return null;
  const details = object(usage.prompt_tokens_details ?? usage.input_tokens_details);
  // xAI leaves reasoning out of its output, but not out of its total.
  const output = Math.max(
    count(usage.completion_tokens, usage.output_tokens) ?? 0,
    (count(usage.total_tokens) ?? 0) - input,
  );
  const cacheRead = count(details.cached_tokens, usage.prompt_cache_hit_tokens, usage.cached_tokens) ?? 0;
  const cacheWrite = count(details.cache_write_tokens, usage.cache_write_tokens) ?? 0;
  const tokens = { input, output, cacheRead, cacheWrite };
  const cost = count(usage.cost);
  return cost === undefined ? withCost(tokens, facts) : { ...tokens, cost };
}
