import { errorMessage } from "../agent-error.js";
import type { CallState } from "../journal/state.js";
import type { CallToJudge } from "../policy/authorizer.js";
import type { ToolResult } from "../protocol/calls.js";
import { redact } from "../redact.js";
import { abortable } from "./abortable.js";
import { awaitHook } from "./await-hook.js";
import type { Scope } from "./scope.js";
import { stepContext } from "./step-context.js";
import { takeParts } from "./take-parts.js";
import { limitOutput } from "./tool-context.js";

const MAX_DIFF_LENGTH = 100_000;

/** A tool's result as it is stored: with what hooks add, its parts in the blob store, and its diff within the limit. */
export async function completeResult(
  scope: Scope,
  state: CallState,
  call: CallToJudge,
  given: ToolResult,
  signal: AbortSignal,
): Promise<ToolResult> {
  const { parts: ownParts = [], ...result } = given;
  const parts = [...ownParts];
  const notes: string[] = [];
  if (state.hooked?.arguments) notes.push(`A hook changed the arguments to: ${JSON.stringify(call.arguments)}`);
  for (const extension of scope.extensionsWith("afterCall")) {
    try {
      const deciding = extension.afterCall?.(
        { ...call, callId: state.call.id, result: given },
        stepContext(scope, signal),
      );
      const adding = abortable(Promise.resolve(deciding), signal);
      const added = (await awaitHook(adding, scope.halted)) ? await adding : undefined;
      if (added?.append) notes.push(added.append);
      parts.push(...(added?.parts ?? []));
    } catch (error) {
      notes.push(`The call ran, and a hook after it failed: ${errorMessage(error)}`);
    }
  }
  const stored: ToolResult = result;
  try {
    if (parts.length > 0) stored.parts = await takeParts(scope, parts);
  } catch (error) {
    notes.push(`Its images and documents were not kept. ${errorMessage(error)}`);
  }
  if (notes.length > 0) stored.content += `\n\n${await limitOutput(scope, notes.join("\n\n"), "hook")}`;
  if (stored.diff) stored.diff = cutDiff(redact(stored.diff, scope.log.secrets()));
  return stored;
}

function cutDiff(diff: string): string {
  if (diff.length <= MAX_DIFF_LENGTH) return diff;
  return `${diff.slice(0, diff.lastIndexOf("\n", MAX_DIFF_LENGTH) + 1)}[The rest of this diff is left out.]\n`;
}
