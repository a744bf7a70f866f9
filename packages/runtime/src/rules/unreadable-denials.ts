import { AgentError } from "@zq/core";
import type { ConfigFile } from "../config/config-file.js";
import type { ConfigValue } from "../config/config-value.js";
import { fileStamp } from "../config/file-stamp.js";
import { readConfigText } from "../config/read-config-text.js";
import { isSlip } from "../config/settings.js";
import { MAX_RULES, readRule } from "./read-rule.js";

/** Keys under which people write denials. */
const DENY_KEY = /^\s*(den[iyn]|disallow|forbid|block)/i;

/** Gives a function that says why some deny rules of a settings file are not in force, if any are not. */
export function unreadableDenials(file: ConfigFile): () => string | undefined {
  let stamp: string | undefined;
  let problem: string | undefined;
  return () => {
    const now = fileStamp(file.path);
    if (now !== stamp) problem = now ? problemIn(file) : undefined;
    stamp = now;
    return problem;
  };
}

function problemIn(file: ConfigFile): string | undefined {
  try {
    checkDenials(file.read());
    return undefined;
  } catch (error) {
    if (!AgentError.is(error)) throw error;
    return mayDeny(file.path) ? error.message : undefined;
  }
}

/** A broken file that has no word for a denial loses none. */
function mayDeny(path: string): boolean {
  try {
    return /den[iyn]|disallow|forbid|block/i.test(readConfigText(path) ?? "");
  } catch {
    return true;
  }
}

function checkDenials(root: ConfigValue): void {
  const permissions = root.get("permissions");
  const list = permissions.get("deny");
  if (list.items().length > MAX_RULES) throw list.problem(`has over ${MAX_RULES} rules. Shorten it.`);
  for (const item of list.items()) readRule(item);

  const misspelt = root.entries().filter(([key]) => isSlip(key.toLowerCase(), "permissions"));
  const sections = [root, permissions, ...misspelt.map(([, value]) => value)];
  for (const [key, value] of sections.flatMap((section) => section.entries())) {
    if (DENY_KEY.test(key) && value.raw !== list.raw && Array.isArray(value.raw) && value.raw.length > 0) {
      throw value.problem('is not read. Deny rules go in "deny", inside "permissions".');
    }
  }
}
