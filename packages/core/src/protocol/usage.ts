/** Token counts in one shape for every vendor. */
export interface TokenUsage {
  /** All prompt tokens, cached ones included. */
  input: number;
  /** All generated tokens, reasoning included. */
  output: number;
  cacheRead: number;
  cacheWrite: number;
  /** In US dollars, of the responses whose price is known. Missing if none is. */
  cost?: number;
}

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
