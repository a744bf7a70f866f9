import type { NewPart } from "@zq/core";
import { readPart } from "@zq/runtime";

export interface NamedFile {
  path: string;
  part: NewPart;
}

/** The files of `--image`. They are read before a session opens, so a bad one ends the program with nothing stored. */
export function namedFiles(paths: string[] = []): Promise<NamedFile[]> {
  return Promise.all([...new Set(paths)].map(async (path) => ({ path, part: await readPart(path) })));
}
