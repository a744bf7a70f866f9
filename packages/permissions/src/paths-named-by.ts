import type { Target } from "@zq/core";
import { CallFacts } from "./call-facts.js";

/**
 * The absolute paths that a call declares, and those that its commands name: through each `cd`, with globs and braces
 * expanded. Throws the `AgentError` `too_large` for a command that is too long or too deeply nested to read.
 */
export async function pathsNamedBy(targets: readonly Target[], workspace: string): Promise<string[]> {
  const paths = await new CallFacts(targets, workspace).allPaths();
  return [...new Set(paths.map(({ spelled }) => spelled))];
}
