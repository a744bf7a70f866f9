import { errorMessage } from "../agent-error.js";
import { abortable } from "./abortable.js";
import type { Scope } from "./scope.js";
import { stepContext } from "./step-context.js";

/** Runs the `beforeCompact` hooks. Gives the text for the user if one of them refuses or fails. */
export async function compactionRefusal(scope: Scope, signal: AbortSignal): Promise<string | undefined> {
  const { compacting } = scope.log.state;
  const compaction = { requested: compacting !== undefined, focus: compacting?.focus };
  try {
    for (const extension of scope.extensionsWith("beforeCompact")) {
      const deciding = extension.beforeCompact?.(compaction, stepContext(scope, signal));
      const decision = await abortable(Promise.resolve(deciding), signal);
      if (decision?.refuse !== undefined) return `A hook refused the compaction. ${decision.refuse}`.trim();
    }
    return undefined;
  } catch (error) {
    return `The conversation was not compacted, because a hook failed: ${errorMessage(error)}`;
  }
}
