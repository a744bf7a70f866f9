import { existsSync } from "node:fs";
import { matchesName } from "@zq/core";
import { isInside } from "@zq/host";
import { findBelow } from "./find-below.js";
import { parseRule, type Rule } from "./parse-rule.js";
import { pathMatcher } from "./path-matcher.js";

export type CommandRule = Rule & { kind: "command" };

/** The rules of one effect, sorted by kind and ready to match. */
export interface RuleSet {
  commands: CommandRule[];
  hasPaths: boolean;
  /** Whether some rule speaks of reading a path. */
  hasReadPaths: boolean;
  /** Each gives the text of the first rule that matches. */
  forTool(name: string): string | undefined;
  forPath(path: string, write: boolean): string | undefined;
  forUrl(url: string): string | undefined;
  /** For a folder that is removed, moved or copied whole: a rule that covers something in it. */
  forContents(folder: string, write: boolean): string | undefined;
  /** The files and folders that exist now and may not be read. Wildcards are sought in the workspace only. */
  unreadablePaths(): string[];
}

export function ruleSet(texts: readonly string[], workspace: string, effect: "allow" | "deny"): RuleSet {
  const rules = texts.map(parseRule);
  const paths = rules
    .filter((rule) => rule.kind === "path")
    .map(({ text, glob, only }) => ({ text, only, ...pathMatcher(glob, workspace, effect) }));
  // What may not be read may not be written either, and what may be written may be read.
  const applying = (write: boolean): typeof paths =>
    paths.filter(({ only }) => (effect === "deny" ? write || only !== "write" : !write || only !== "read"));
  const forPath: RuleSet["forPath"] = (path, write) => applying(write).find(({ matches }) => matches(path))?.text;
  const covered = (folder: string, write: boolean, skipped: string[]): string[] => {
    const literal = applying(write).flatMap((rule) => rule.literalPaths.filter((path) => existsSync(path)));
    if (!applying(write).some(({ hasWildcards }) => hasWildcards)) return literal;
    return [...literal, ...findBelow(folder, (path) => forPath(path, write) !== undefined, skipped)];
  };
  return {
    commands: rules.filter((rule) => rule.kind === "command"),
    hasPaths: paths.length > 0,
    hasReadPaths: applying(false).length > 0,
    forTool: (name) =>
      rules.find((rule) => rule.alsoTool === name || (rule.kind === "tool" && matchesName(rule.name, name)))?.text,
    forPath,
    forUrl(url) {
      const host = URL.canParse(url) ? new URL(url).hostname : "";
      return rules.find((rule) => rule.kind === "host" && matchesName(rule.host, host))?.text;
    },
    forContents(folder, write) {
      const inside = covered(folder, write, []).find((path) => isInside(folder, path));
      return inside && forPath(inside, write);
    },
    unreadablePaths: () => covered(workspace, false, [".git", "node_modules"]),
  };
}
