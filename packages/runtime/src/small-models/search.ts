import { setTimeout as sleep } from "node:timers/promises";
import type { StepContext } from "@zq/core";
import { holdsSecrets } from "./holds-secrets.js";

const WAIT_MS = 2000;

/** The lines of a `grep` under the session's rules, without its notes. Empty if it fails or is slow. */
export async function search(session: StepContext, args: Record<string, unknown>): Promise<string[]> {
  const result = await Promise.race([session.read("grep", args), sleep(WAIT_MS, undefined, { ref: false })]);
  const lines = result?.success ? result.content.split("\n") : [];
  return lines.filter((line) => !/^(\[|No matches\.$)/.test(line) && !holdsSecrets(line.split(":", 1)[0] ?? ""));
}
