import { AgentError } from "@zq/core";
import { visit } from "jsonc-parser";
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
    const root = file.read();
    checkDenials(root);
    checkNoneShadowed(file.path, root);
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

/** Of a key that is given twice, as after pasting a second block, only the last counts. */
function checkNoneShadowed(path: string, root: ConfigValue): void {
  const list = root.get("permissions").get("deny");
  const inForce = new Set(list.items().map(({ raw }) => raw));
  visit(readConfigText(path) ?? "", {
    onLiteralValue(rule: unknown, _offset, _length, line, _column, pathOf) {
      const at = pathOf().join(" ");
      if (!/^permissions deny \d+$/i.test(at) || inForce.has(rule)) return;
      const problem = 'this deny rule is not read, because "permissions" or "deny" is given twice. Merge the two.';
      throw new AgentError("bad_config", `${path}, line ${line + 1}: ${problem}`);
    },
  });
}
