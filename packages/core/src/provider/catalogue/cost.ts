import type { TokenUsage } from "../../protocol/usage.js";
import type { ModelFacts } from "./model-facts.js";

/** The counts with their cost, if the model has a price. */
export function withCost(tokens: TokenUsage, { price: usual, longPrice }: ModelFacts): TokenUsage {
  const { input, output, cacheRead, cacheWrite } = tokens;
  const price = longPrice && input > longPrice.above ? longPrice : usual;
  if (!price) return tokens;
  const fresh = Math.max(0, input - cacheRead - cacheWrite) * price.input;
  const cached = cacheRead * (price.cacheRead ?? price.input) + cacheWrite * (price.cacheWrite ?? price.input);
  return { ...tokens, cost: (fresh + cached + output * price.output) / 1e6 };
}
