import { type Decision, describeTool, riskOf, type SessionSettings, type Target, type Tool } from "@zq/core";
import { isInside, realOrSame } from "@zq/host";
import type { CallFacts } from "./call-facts.js";
import type { RuleSet } from "./rules/rule-set.js";
import type { Verdict } from "./shell/judge-line.js";
import { readsAlikeInPowerShell } from "./shell/powershell.js";

/** Covers every write of a file tool inside the writable roots. */
const ALL_EDITS = "Edit";

export interface Allowances {
  settings: SessionSettings;
  workspace: string;
  allow: RuleSet;
  deny: RuleSet;
  readOnlyCommands: boolean;
}

/** Allows a call if grants, rules and proofs between them cover every target. Otherwise it asks. */
export async function allowance(tool: Tool, facts: CallFacts, given: Allowances): Promise<Decision> {
  const { allow, settings } = given;
  const whole = allow.forTool(tool.name);
  if (whole) return { effect: "allow", rule: `allow:${whole}` };
  // A path rule speaks for a tool that works on files, and not for one that runs or sends something.
  const onFiles = riskOf(tool) === "read" || riskOf(tool) === "write_local";
  const byRule = (text: string | undefined): Verdict => (text ? { allowedBy: [`allow:${text}`] } : {});
  const verdicts: Verdict[] = [];
  for (const target of facts.targets) {
    if (target.kind === "url") verdicts.push(byRule(allow.forUrl(target.url)));
    if (target.kind === "path" && (target.write || facts.commands.length === 0)) {
      verdicts.push(byRule(onFiles ? allow.forPath(target.path, target.write) : undefined));
    }
  }
  for (const target of facts.declared) {
    if (target.kind === "command") verdicts.push(await judgeCommand(tool, target, facts, given));
  }
  const open = verdicts.filter((verdict) => !("allowedBy" in verdict));
  if (verdicts.length > 0 && open.length === 0) {
    const rules = verdicts.flatMap((verdict) => ("allowedBy" in verdict ? verdict.allowedBy : []));
    return { effect: "allow", rule: [...new Set(rules)].join(", ") };
  }
  const offer = onlyEdits(tool, facts) ? { suggestedRules: [ALL_EDITS] } : open.length === 1 && open[0];
  return { effect: "ask", rule: `mode:${settings.mode}`, ...offer };
}

/** Whether all that the call does is to change the files that it declares. */
export function onlyEdits(tool: Tool, { targets, paths }: CallFacts): boolean {
  if (riskOf(tool) !== "write_local" || tool.requireApproval) return false;
  return paths.length === targets.length && paths.some(({ write }) => write);
}

async function judgeCommand(
  tool: Tool,
  target: Target & { kind: "command" },
  facts: CallFacts,
  { settings, workspace, allow, deny, readOnlyCommands }: Allowances,
): Promise<Verdict> {
  const { roots, grantedCommands } = settings;
  const { command, cwd, shell } = target;
  // A rule for `npm test` means this project's tests.
  if (cwd !== undefined && !roots.some((root) => isInside(realOrSame(root.path), realOrSame(cwd)))) {
    return { asking: [{ command, cause: "outside", detail: cwd }] };
  }
  if (grantedCommands.includes(command)) return { allowedBy: ["grant:command"] };
  if (shell !== undefined && !readsAlikeInPowerShell(command)) return {};
  const isPlainShell = describeTool(tool).onlyRunsCommands && !tool.requireApproval && shell === undefined;
  // Git Bash spells paths in its own way.
  const proves = readOnlyCommands && isPlainShell && process.platform !== "win32";
  const { judgeLine } = await import("./shell/judge-line.js");
  const situation = proves ? { target, workspace, roots, deny, env: process.env } : undefined;
  return judgeLine(await facts.parsed(command), allow.commands, situation);
}
