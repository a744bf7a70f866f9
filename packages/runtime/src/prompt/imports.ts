import { statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

const MAX_CHECKED = 200;
const IMPORT = /(?<=^|[\s(*_[:：])@((?:\\ |[^\s，。；：！？、）]){1,1000})/gm;
/** Without a file behind it, `@types/node` or `@someone` is prose. These are meant as files. */
const SURELY_A_PATH = /^(\.{1,2}|~)\/|\.md$/i;

export interface Import {
  /** Absolute. */
  path: string;
  exists: boolean;
}

/** The `@path`s of a text, outside code, with their lines. */
export function importNames(text: string): { name: string; line: number }[] {
  const names: { name: string; line: number }[] = [];
  let fence = "";
  for (const [index, line] of text.split("\n").entries()) {
    const mark = /^\s*(`{3,}|~{3,})(?!.*`)/.exec(line)?.[1];
    if (mark?.startsWith(fence)) fence = fence ? "" : mark;
    if (fence || !line.includes("@")) continue;
    for (const [, name = ""] of line.replace(/`[^`]*`/g, "").matchAll(IMPORT)) {
      if (names.length < MAX_CHECKED) names.push({ name: name.replaceAll("\\ ", " "), line: index + 1 });
    }
  }
  return names;
}

/** Where an `@path` in the file `from` leads. Undefined if it is prose, or a folder. */
export function findImport(from: string, name: string, home: string | undefined): Import | undefined {
  // It is also tried without a heading, a link's target and the punctuation of its sentence.
  const bare = name.replace(/(#|\]\().*/, "").replace(/[.,;:!?)\]'"*_]+$/, "");
  const pathOf = (given: string): string =>
    home && given.startsWith("~/") ? join(home, given.slice(2)) : resolve(dirname(from), given.replaceAll("\\", "/"));
  const path = [name, bare].map(pathOf).find((candidate) => kindOf(candidate) === "file");
  if (path) return { path, exists: true };
  return SURELY_A_PATH.test(bare) && !kindOf(pathOf(bare)) ? { path: pathOf(bare), exists: false } : undefined;
}

function kindOf(path: string): "file" | "other" | undefined {
  try {
    return statSync(path).isFile() ? "file" : "other";
  } catch {
    return undefined;
  }
}
