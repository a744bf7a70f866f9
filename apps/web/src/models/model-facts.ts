import type { ModelDetails } from "@zq/client";
import { formatCompact } from "../language/format.js";
import { t } from "../language/text.js";

/** A model's window, price and sight, as far as they are known. */
export function modelFacts({ contextWindow, price, vision }: ModelDetails): string[] {
  const dollars = (amount: number): string => `$${Number(amount.toPrecision(3))}`;
  return [
    contextWindow ? t("{size} window", { size: formatCompact(contextWindow) }) : "",
    price ? t("{input} in, {output} out", { input: dollars(price.input), output: dollars(price.output) }) : "",
    vision ? t("images") : "",
  ].filter(Boolean);
}
