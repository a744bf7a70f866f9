import type { TokenUsage } from "@zq/core";
import { count, object } from "@zq/core/provider";
import type { ModelPrice } from "../vendors/dialect.js";

/** Any vendor's counts in our shape, with the cost if it is billed in them or there is a price. */
export function readUsage(given: unknown, price: ModelPrice | undefined): TokenUsage | null {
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
  const cost = count(usage.cost) ?? (price && costOf(tokens, price));
  return cost === undefined ? tokens : { ...tokens, cost };
}

function costOf({ input, output, cacheRead, cacheWrite }: TokenUsage, price: ModelPrice): number {
  const fresh = Math.max(0, input - cacheRead - cacheWrite) * price.input;
  const cached = cacheRead * (price.cacheRead ?? price.input) + cacheWrite * (price.cacheWrite ?? price.input);
  return (fresh + cached + output * price.output) / 1e6;
}
