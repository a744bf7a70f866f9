import { resolve } from "node:path";
import {
  type Authorizer,
  type CallToJudge,
  type Decision,
  describeTool,
  riskOf,
  type SessionSettings,
  type Tool,
} from "@zq/core";
import { isInside, realOrSame, realPath } from "@zq/host";
import { CallFacts } from "./call-facts.js";
import { outsideRoots } from "./outside-roots.js";
import type { Rules } from "./rules/parse-rule.js";
import { type RuleSet, ruleSet } from "./rules/rule-set.js";
import { matchAllow } from "./shell/match-allow.js";
import { matchDeny } from "./shell/match-deny.js";
import { readsAlikeInPowerShell } from "./shell/powershell.js";

export interface PermissionEngineOptions {
  /** Rules that hold beside the session's own. Read afresh for each call. */
  rules?(): Rules;
  /** Folders in which a write asks whatever was granted, as it does in `.git` and `.agent`. */
  protectedFolders?: readonly string[];
  /** Whether an absolute path is for throwaway files. Inside the roots, a file tool writes there unasked. */
  isScratch?(path: string): boolean;
}

/** Judges calls by rules, roots, mode, risk and grants. It decides and never prompts. */
export class PermissionEngine implements Authorizer {
  readonly #options: PermissionEngineOptions;
  #denied: { key: string; paths: string[]; freshUntil: number } | undefined;

  constructor(options: PermissionEngineOptions = {}) {
    this.#options = options;
  }

  /** Rejects if the call cannot be checked, as with a loop of links or a malformed rule. */
  async decide({ tool, targets, hasTool }: CallToJudge, settings: SessionSettings): Promise<Decision> {
    const workspace = realPath(resolve(settings.workspace ?? "."));
    const stored = this.#options.rules?.() ?? { allow: [], deny: [] };
    const facts = new CallFacts(targets, workspace);
    const deny = ruleSet([...settings.deny, ...stored.deny], workspace, "deny");
    const allow = (): RuleSet => ruleSet([...settings.allow, ...stored.allow], workspace, "allow");
    const hidden = (path: string): boolean =>
      (deny.forPath(path, false) ?? deny.forPath(realOrSame(path), false)) !== undefined;
    const canRequest = hasTool?.("request_directory") ?? false;
    const decision =
      (await denial(tool, facts, deny)) ??
      unreadableDenials(tool, facts, stored) ??
      (await outsideRoots(facts.paths, { workspace, roots: settings.roots, canRequest, hidden })) ??
      (await this.#judge(tool, facts, settings, allow));
    return { ...decision, targets: facts.targets, ...(deny.hasPaths && { hidden }) };
  }

  /** The files and folders that exist now and that deny rules keep from being read, for a sandbox to hide. */
  deniedPaths(settings: Pick<SessionSettings, "workspace" | "deny">): string[] {
    const rules = [...settings.deny, ...(this.#options.rules?.().deny ?? [])];
    if (rules.length === 0) return [];
    const key = JSON.stringify([settings.workspace, rules]);
    const started = performance.now();
    if (this.#denied?.key === key && started < this.#denied.freshUntil) return this.#denied.paths;
    const paths = ruleSet(rules, realPath(resolve(settings.workspace ?? ".")), "deny").unreadablePaths();
    // A search of a large workspace is repeated only so often that it takes a tenth of the time.
    this.#denied = { key, paths, freshUntil: started + (performance.now() - started) * 10 };
    return paths;
  }

  async #judge(tool: Tool, facts: CallFacts, settings: SessionSettings, allow: () => RuleSet): Promise<Decision> {
    const { mode, grantedTools } = settings;
    const reads = onlyReads(tool, facts);
    if (reads && !tool.requireApproval) return { effect: "allow", rule: "read-only" };
    if ((mode === "discuss" || mode === "plan") && !reads && !changesNothing(tool, facts)) {
      return { effect: "deny", rule: `mode:${mode}`, reason: `Only reading is allowed in ${mode} mode.` };
    }
    if (mode === "auto") return { effect: "allow", rule: "mode:auto" };
    const { protectedFolders = [], isScratch = () => false } = this.#options;
    if (writesOnlyScratch(tool, facts, isScratch)) return { effect: "allow", rule: "scratch" };
    if (await facts.writesProtected(protectedFolders, isScratch)) return { effect: "ask", rule: "protected-path" };
    if (grantedTools.includes(tool.name)) return { effect: "allow", rule: "grant:tool" };
    const rule = await allowance(tool, facts, settings, allow());
    return rule ? { effect: "allow", rule } : { effect: "ask", rule: `mode:${mode}` };
  }
}

function onlyReads(tool: Tool, { paths }: CallFacts): boolean {
  return riskOf(tool) === "read" && !paths.some(({ write }) => write);
}

function writesOnlyScratch(tool: Tool, { targets, paths }: CallFacts, isScratch: (path: string) => boolean): boolean {
  if (riskOf(tool) !== "write_local" || tool.requireApproval || paths.length !== targets.length) return false;
  // Deleting a link changes the place where the link lies.
  return paths.length > 0 && paths.every(({ spelled, real }) => isScratch(spelled) && isScratch(real));
}

function changesNothing(tool: Tool, { targets }: CallFacts): boolean {
  const harmless = targets.every((target) => target.kind === "url" || (target.kind === "path" && !target.write));
  return harmless && Boolean(describeTool(tool).allowedInPlanMode);
}

function unreadableDenials(tool: Tool, facts: CallFacts, { unreadable }: Rules): Decision | undefined {
  if (!unreadable || onlyReads(tool, facts)) return undefined;
  const reason = `Nothing with side effects runs until the user has mended their deny rules. Tell them: ${unreadable}`;
  return { effect: "deny", rule: "unreadable-rules", reason };
}

async function denial(tool: Tool, facts: CallFacts, deny: RuleSet): Promise<Decision | undefined> {
  let rule = deny.forTool(tool.name);
  for (const command of deny.commands.length > 0 ? facts.commands : []) {
    rule ??= matchDeny(await facts.parsed(command), deny.commands);
  }
  for (const target of facts.targets) {
    if (target.kind === "url") rule ??= deny.forUrl(target.url);
    // A shell that already stands in a denied folder may still leave it.
    if (target.kind === "command" && target.cwd && !/^\s*cd\s/.test(target.command)) {
      rule ??= deny.forPath(realOrSame(target.cwd), false);
    }
  }
  for (const { spelled, real, write, whole } of deny.hasPaths ? await facts.allPaths() : []) {
    rule ??= deny.forPath(spelled, write) ?? deny.forPath(real, write);
    if (whole) rule ??= deny.forContents(real, write);
  }
  const reason = "A rule of the user forbids this. Do not work around it; tell them if the task needs it.";
  return rule === undefined ? undefined : { effect: "deny", rule: `deny:${rule}`, reason };
}

/** Names the grants and rules that between them cover every target. Undefined if one is left over. */
async function allowance(
  tool: Tool,
  facts: CallFacts,
  settings: SessionSettings,
  allow: RuleSet,
): Promise<string | undefined> {
  const named = (text: string | undefined): string | undefined => text && `allow:${text}`;
  const whole = named(allow.forTool(tool.name));
  if (whole) return whole;
  // A path rule speaks for a tool that works on files, and not for one that runs or sends something.
  const onFiles = riskOf(tool) === "read" || riskOf(tool) === "write_local";
  const found: (string | undefined)[] = [];
  for (const target of facts.targets) {
    if (target.kind === "url") {
      found.push(named(allow.forUrl(target.url)));
    } else if (target.kind === "path") {
      if (target.write || facts.commands.length === 0)
        found.push(onFiles ? named(allow.forPath(target.path, target.write)) : undefined);
    } else if (target.cwd !== undefined && !isInRoots(target.cwd, settings)) {
      // A rule for `npm test` means this project's tests.
      return undefined;
    } else if (settings.grantedCommands.includes(target.command)) {
      found.push("grant:command");
    } else if (target.shell !== undefined && !readsAlikeInPowerShell(target.command)) {
      return undefined;
    } else {
      for (const text of matchAllow(await facts.parsed(target.command), allow.commands) ?? [undefined])
        found.push(named(text));
    }
  }
  return found.length > 0 && found.every(Boolean) ? [...new Set(found)].join(", ") : undefined;
}

function isInRoots(path: string, { roots }: SessionSettings): boolean {
  return roots.some((root) => isInside(realOrSame(root.path), realOrSame(path)));
}
