import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { globMatcher } from "@zq/core";
import { type Argument, flatten, type ParsedCommand, type Part, programOf } from "./part.js";

const MAX_NAME_LENGTH = 1024;
const MAX_GLOBS = 20;
const MAX_GLOB_MATCHES = 1000;
const WRITERS = new Set("chmod chown cp dd install ln mkdir mv rm rmdir rsync tee touch truncate unlink".split(" "));

/**
 * The files that a command names in its own words, taken as if it ran in the workspace. This catches accidents. It
 * cannot know what a program opens by itself.
 */
export function namedPaths(command: ParsedCommand, workspace: string): { path: string; write: boolean }[] {
  const absolute = (name: string): string =>
    resolve(workspace, name.replace(/^(~|\$HOME|\$\{HOME\})(?=$|\/)/, homedir));
  const looksLikePath = (name: string): boolean =>
    /^\S*[./]\S*$/.test(name.slice(0, 200)) || existsSync(absolute(name));
  let globs = 0;
  const expanded = ({ value, exact }: Argument): string[] =>
    !exact && value.length <= MAX_NAME_LENGTH && /[*?[]/.test(basename(value)) && ++globs <= MAX_GLOBS
      ? [value, ...matching(absolute(value))]
      : [value];
  const named = (part: Part): ParsedCommand["files"] => {
    const write = writes(part);
    return part.words
      .slice(1)
      .flatMap(expanded)
      .map((value) => value.replace(/^(--?[\w-]+|if|of)=/, ""))
      .filter((name) => name && name.length <= MAX_NAME_LENGTH && !name.startsWith("-") && looksLikePath(name))
      .map((path) => ({ path, write }));
  };
  return flatten(command)
    .flatMap(({ files, parts }) => [...files, ...parts.flatMap(named)])
    .filter(({ path }) => path.length <= MAX_NAME_LENGTH)
    .map(({ path, write }) => ({ path: absolute(path), write }));
}

/** What the shell makes of a glob in a path's last name. Only a dot matches a leading dot. */
function matching(path: string): string[] {
  const [folder, glob] = [dirname(path), basename(path)];
  const matches = globMatcher([glob]);
  try {
    return readdirSync(folder)
      .filter((name) => (glob.startsWith(".") || !name.startsWith(".")) && matches([name]))
      .slice(0, MAX_GLOB_MATCHES)
      .map((name) => join(folder, name));
  } catch {
    return [];
  }
}

function writes({ words }: Part): boolean {
  const program = programOf(words);
  const inPlace =
    (program === "sed" || program === "perl") && words.some(({ value }) => /^(-[a-zA-Z]*i|--in-place)/.test(value));
  return inPlace || WRITERS.has(program);
}
