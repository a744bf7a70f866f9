import { matchesName } from "@zq/core";
import { parseRule, type Rule } from "./parse-rule.js";
import { pathMatcher } from "./path-matcher.js";

export type CommandRule = Rule & { kind: "command" };

/** The rules of one effect, sorted by kind and ready to match. */
export interface RuleSet {
  commands: CommandRule[];
  hasPaths: boolean;
  /** Each gives the text of the first rule that matches. */
  forTool(name: string): string | undefined;
  forPath(path: string): string | undefined;
}

export function ruleSet(texts: readonly string[], workspace: string, effect: "allow" | "deny"): RuleSet {
  const rules = texts.map(parseRule);
  const paths = rules
    .filter((rule) => rule.kind === "path")
    .map(({ text, glob }) => ({ text, matches: pathMatcher(glob, workspace, effect) }));
  return {
    commands: rules.filter((rule) => rule.kind === "command"),
    hasPaths: paths.length > 0,
    forTool: (name) => rules.find((rule) => rule.kind === "tool" && matchesName(rule.name, name))?.text,
    forPath: (path) => paths.find(({ matches }) => matches(path))?.text,
  };
}
