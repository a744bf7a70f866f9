import type { TokenUsage } from "@zq/client";
import { formatCompact, formatCost } from "../language/format.js";
import { t } from "../language/text.js";

export function usageText({ input, output, cacheRead, cost }: TokenUsage): string {
  const parts = [t("{input} tokens in, {output} out", { input: formatCompact(input), output: formatCompact(output) })];
  if (cacheRead > 0) parts.push(t("{share}% cached", { share: Math.round((cacheRead / input) * 100) }));
  if (cost) parts.push(formatCost(cost));
  return parts.join(" · ");
}
