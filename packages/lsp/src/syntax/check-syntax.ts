import { extname } from "node:path";
import type { Change } from "../edits/find-changes.js";
import type { FileError } from "../errors/file-error.js";

/** Gives the first error of a text. `before` is the file's earlier text, which may show its dialect. */
export type Parser = (text: string, path: string, before?: string) => FileError | undefined;

const json = async (): Promise<Parser> => (await import("./json-error.js")).jsonError;
const yaml = async (): Promise<Parser> => (await import("./yaml-error.js")).yamlError;
const toml = async (): Promise<Parser> => (await import("./toml-error.js")).tomlError;

const FORMATS: Record<string, [name: string, load: () => Promise<Parser>]> = {
  ".json": ["JSON", json],
  ".jsonc": ["JSON", json],
  ".yaml": ["YAML", yaml],
  ".yml": ["YAML", yaml],
  ".toml": ["TOML", toml],
};

const QUOTED = /"(?:[^"\\\n]|\\.)*"|'[^'\n]*'/g;
/** Helm, Jinja and ERB. `${{ }}` is plain text to YAML. */
const TEMPLATE_TAG = /(?<!\$)\{\{-? *[.$/\w]|\{%|<%/;

export function hasSyntaxCheck(path: string): boolean {
  return extname(path).toLowerCase() in FORMATS;
}

/** The first syntax error of a file that parsed before the change, or is new. */
export async function checkSyntax(change: Change): Promise<FileError | undefined> {
  const { path, after, movedFrom = change } = change;
  const format = FORMATS[extname(path).toLowerCase()];
  // An empty file is as good as a new one.
  const before = movedFrom.before?.trim() ? movedFrom.before : undefined;
  if (!format || after === undefined || (before === undefined && !after.trim())) return undefined;
  const [name, load] = format;
  const parse = await load();
  try {
    const error = parse(after, path, before);
    if (!error || TEMPLATE_TAG.test(after.replace(QUOTED, ""))) return undefined;
    if (before !== undefined && parse(before, path, before)) return undefined;
    return { ...error, message: `Not valid ${name}: ${error.message}` };
  } catch (error) {
    // It nests too deeply for the parser, which is no proof of an error.
    if (error instanceof RangeError) return undefined;
    throw error;
  }
}
