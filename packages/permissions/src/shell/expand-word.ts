import { homedir } from "node:os";
import { join, parse, resolve, sep } from "node:path";
import { globAlternatives, globMatcher } from "@zq/core";
import { entriesOf } from "../rules/find-below.js";

const MAX_MATCHES = 5000;
const WILDCARD = /[*?[]/;

/** The absolute path that a word names in a folder. */
export function absolutePath(word: string, folder: string): string {
  const withHome = word.replace(/^(~|\$HOME|\$\{HOME\})(?=$|\/)/, homedir);
  return resolve(folder, withHome.replace(/^(\$PWD|\$\{PWD\}|\$\(pwd\))(?=$|\/)/, "."));
}

/** The paths that the shell makes of a word with braces or globs. Only a dot matches a leading dot. */
export function expandWord(word: string, folder: string): string[] {
  return withoutBraces(word).flatMap((each) => {
    const path = absolutePath(each, folder);
    return WILDCARD.test(each) ? [path, ...matching(path)] : [path];
  });
}

function withoutBraces(word: string): string[] {
  try {
    return globAlternatives(word);
  } catch {
    // So many choices are a program's text, such as JSON, and no list of files.
    return [word];
  }
}

function matching(glob: string): string[] {
  const { root } = parse(glob);
  let paths = [root];
  for (const segment of glob.slice(root.length).split(sep)) {
    const matches = globMatcher([segment]);
    const namesIn = (folder: string): string[] =>
      entriesOf(folder)
        .map(({ name }) => name)
        .filter((name) => (segment.startsWith(".") || !name.startsWith(".")) && matches([name]));
    paths = paths
      .flatMap((folder) => (WILDCARD.test(segment) ? namesIn(folder) : [segment]).map((name) => join(folder, name)))
      .slice(0, MAX_MATCHES);
  }
  return paths;
}
