import type { TokenUsage } from "./messages.js";

export const NO_USAGE: TokenUsage = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };

export function addUsage(total: TokenUsage, more: TokenUsage | null): TokenUsage {
  if (!more) return total;
  return {
    input: total.input + more.input,
    output: total.output + more.output,
    cacheRead: total.cacheRead + more.cacheRead,
    cacheWrite: total.cacheWrite + more.cacheWrite,
    ...((total.cost ?? more.cost) !== undefined && { cost: (total.cost ?? 0) + (more.cost ?? 0) }),
  };
}
