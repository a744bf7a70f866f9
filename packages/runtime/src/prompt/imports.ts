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

/** Where an `@path` leads. `from` are the paths of its file, which may be a link. Undefined for prose or a folder. */
export function findImport(from: string[], name: string, home: string | undefined): Import | undefined {
  // It is also tried without a heading, a link's target and the punctuation of its sentence.
  const bare = name.replace(/(#|\]\().*/, "").replace(/[.,;:!?)\]'"*_]+$/, "");
  const pathsOf = (given: string): string[] => {
    if (home && given.startsWith("~/")) return [join(home, given.slice(2))];
    return from.map((file) => resolve(dirname(file), given.replaceAll("\\", "/")));
  };
  const path = [name, bare].flatMap(pathsOf).find((candidate) => kindOf(candidate) === "file");
  if (path) return { path, exists: true };
  const [missing] = pathsOf(bare);
  return missing && SURELY_A_PATH.test(bare) && !kindOf(missing) ? { path: missing, exists: false } : undefined;
}

function kindOf(path: string): "file" | "other" | undefined {
  try {
    return statSync(path).isFile() ? "file" : "other";
  } catch {
    return undefined;
  }
}
