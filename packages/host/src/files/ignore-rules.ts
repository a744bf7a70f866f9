import { hash } from "node:crypto";
import { join, sep } from "node:path";
import { globMatcher } from "@zq/core";
import type { RootedFiles } from "./rooted-files.js";

const MAX_FILE_BYTES = 200_000;
const MAX_PATTERN_LENGTH = 500;

interface Rule {
  negated: boolean;
  foldersOnly: boolean;
  /** Without a slash in it, a pattern is matched against the last name alone. */
  anchored: boolean;
  /** Text that a matching name must have, which rules out nearly all of them cheaply. */
  clue: string;
  matches(names: readonly string[]): boolean;
}

/**
 * The `.gitignore` rules in force in one folder. They come from the workspace and are matched in our own process, so
 * they never become regular expressions, which could backtrack for hours.
 */
export class IgnoreRules {
  /** Changes whenever the rules do. */
  readonly key: string;
  #rules: Rule[] | undefined;

  constructor(
    private readonly folder = "",
    private readonly text = "",
    private readonly parent?: IgnoreRules,
  ) {
    this.key = text && hash("sha1", `${parent?.key}\0${folder}\0${text}`, "base64url").slice(0, 12);
  }

  /** The rules inside an absolute folder. `has` says whether it holds an entry of that name. */
  enter(files: RootedFiles, folder: string, has: (name: string) => boolean = () => true): IgnoreRules {
    const sources = [has(".git") && ".git/info/exclude", has(".gitignore") && ".gitignore"];
    const text = sources.flatMap((name) => (name && readRules(files, join(folder, name))) || []).join("\n");
    return text ? new IgnoreRules(folder.endsWith(sep) ? folder : folder + sep, text, this) : this;
  }

  /** Judges the last name of an absolute path. The folders above it are taken as not ignored. */
  ignores(path: string, isFolder: boolean): boolean {
    if (!this.text) return false;
    this.#rules ??= this.text.split("\n").flatMap(parseRule);
    const names = path.slice(this.folder.length).split(sep);
    const last = names.slice(-1);
    const rule = this.#rules.findLast(
      ({ foldersOnly, anchored, clue, matches }) =>
        (isFolder || !foldersOnly) && last[0]?.includes(clue) && matches(anchored ? names : last),
    );
    return rule ? !rule.negated : (this.parent?.ignores(path, isFolder) ?? false);
  }
}

function readRules(files: RootedFiles, path: string): string {
  try {
    return new TextDecoder().decode(files.read(path, MAX_FILE_BYTES).bytes);
  } catch {
    // Like git, go on without a file that cannot be read.
    return "";
  }
}

function parseRule(line: string): Rule[] {
  if (line.length > MAX_PATTERN_LENGTH || line.startsWith("#")) return [];
  const trimmed = line.replace(/\r$/, "").replace(/(?<!\\) +$/, "");
  const negated = trimmed.startsWith("!");
  const pattern = trimmed.slice(Number(negated)).replace(/\/$/, "");
  if (!pattern) return [];
  const segments = pattern
    .replace(/^\//, "")
    .replace(/\\(.)/g, (_, escaped: string) => ("*?[".includes(escaped) ? `[${escaped}]` : escaped))
    .replace(/\/\*\*$/, "/**/*")
    .split("/");
  const literals = segments.at(-1)?.split(/\[[^\]]*\]|[*?]/) ?? [];
  const clue = literals.reduce((longest, text) => (text.length > longest.length ? text : longest), "");
  const anchored = pattern.includes("/");
  return [{ negated, foldersOnly: trimmed.endsWith("/"), anchored, clue, matches: globMatcher(segments) }];
}
