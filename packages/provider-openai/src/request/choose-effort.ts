import type { Effort } from "@zq/core";
import { nearestEffort } from "@zq/core/provider";
import type { Dialect } from "../vendors/dialect.js";

/** The level that a model gets for the one that is wanted. A model whose levels are not known gets that very one. */
export function chooseEffort(wanted: Effort | undefined, { effort, efforts }: Dialect): Effort | undefined {
  if (!wanted || effort === "unsupported") return undefined;
  if (effort === "off") return "none";
  return efforts ? nearestEffort(wanted, efforts) : wanted;
}
