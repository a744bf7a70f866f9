import type { Agent } from "@zq/runtime";
import type { Catalogue } from "../i18n/catalogue.js";
import { describeSetup } from "../text/describe-setup.js";

/** For `doctor`: all that was found of other agents' files. */
export async function checkSetup(agent: Agent, t: Catalogue): Promise<["ok" | "warn", string]> {
  const { read, unused } = await describeSetup(agent, t);
  const lines = [...read, ...unused.map(t.setup.unused)];
  if (lines.length > 0) return [unused.length > 0 ? "warn" : "ok", lines.join("\n")];
  return ["ok", agent.setup.readsOtherAgents ? t.setup.none : t.setup.off];
}
