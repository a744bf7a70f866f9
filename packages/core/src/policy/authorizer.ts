import type { Target } from "../protocol/calls.js";
import type { AskingPart } from "../protocol/request.js";
import type { SessionSettings } from "../protocol/settings.js";
import type { Spawn } from "../tools/host.js";
import { riskOf, type Tool } from "../tools/tool.js";

export interface CallToJudge {
  tool: Tool;
  arguments: Record<string, unknown>;
  targets: Target[];
  /** Whether the model that made the call is offered this tool, for a refusal that names the way on. */
  hasTool?(name: string): boolean;
}

export interface Decision {
  effect: "allow" | "ask" | "deny";
  /** Names the rule that decided. It is shown on the card and journalled. */
  rule: string;
  /** For the model, on a denial: why, and what to do instead. */
  reason?: string;
  /** The targets as they were judged, with links resolved. */
  targets?: Target[];
  /** Becomes `ToolContext.hidden`. */
  hidden?(path: string): boolean;
  /** Starts the call's processes, in place of the host's `spawn`. The call then runs confined as it was judged. */
  spawn?: Spawn;
  /** For the card, as in an approval request. */
  asking?: AskingPart[];
  suggestedRules?: string[];
}

/** The port to a permission policy. It decides and never prompts. */
export interface Authorizer {
  /** Here `settings.roots` lists every root, the workspace included. */
  decide(call: CallToJudge, settings: SessionSettings): Decision | Promise<Decision>;
}

/** Goes by mode, risk and grants alone. `@zq/permissions` adds roots, rules and command parsing. */
export const plainAuthorizer: Authorizer = {
  decide({ tool, targets }: CallToJudge, { mode, grantedTools, grantedCommands }: SessionSettings): Decision {
    const reads = riskOf(tool) === "read";
    if (reads && !tool.requireApproval) return { effect: "allow", rule: "read-only" };
    const harmless = reads || (tool.traits?.allowedInPlanMode && targets.every(changesNothing));
    if (!harmless && (mode === "discuss" || mode === "plan")) {
      return { effect: "deny", rule: `mode:${mode}`, reason: `Only reading is allowed in ${mode} mode.` };
    }
    if (mode === "auto") return { effect: "allow", rule: "mode:auto" };
    if (grantedTools.includes(tool.name)) return { effect: "allow", rule: "grant:tool" };
    if (targets.length > 0 && targets.every((t) => t.kind === "command" && grantedCommands.includes(t.command))) {
      return { effect: "allow", rule: "grant:command" };
    }
    return { effect: "ask", rule: `mode:${mode}` };
  },
};

function changesNothing(target: Target): boolean {
  return target.kind === "url" || (target.kind === "path" && !target.write);
}
