import { errorMessage } from "@zq/core";
import { checkRule } from "@zq/permissions";
import type { ConfigValue } from "../config/config-value.js";

export const MAX_RULES = 1000;

/** Throws an `AgentError` that names the line if the item is no rule. */
export function readRule(item: ConfigValue): string | undefined {
  const rule = item.string() || undefined;
  try {
    if (rule) checkRule(rule);
    return rule;
  } catch (error) {
    throw item.problem(`is wrong. ${errorMessage(error)}`);
  }
}
