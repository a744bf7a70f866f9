import { setTimeout as sleep } from "node:timers/promises";
import type { StepContext } from "@zq/core";

const WAIT_MS = 2000;

/** The lines of a `grep` under the session's rules, without its notes. Empty if it fails or is slow. */
export async function search(session: StepContext, args: Record<string, unknown>): Promise<string[]> {
  const result = await Promise.race([session.read("grep", args), sleep(WAIT_MS, undefined, { ref: false })]);
  const lines = result?.success ? result.content.split("\n") : [];
  // A file of passwords is for the model to ask for.
  return lines.filter((line) => !/^(\[|No matches\.$|([^:]*\/)?\.env)/.test(line));
}
