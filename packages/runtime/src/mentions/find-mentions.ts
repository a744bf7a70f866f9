import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { RootedFiles } from "@zq/host";
import type { AgentConfig } from "../config/load-config.js";

const MAX_CHECKED = 200;
const MENTION = /(?<![\w@/])@(?:"([^"\n]{1,1000})"((?::|#L)[\dL:–-]{1,40})?|([^\s，。；：！？、）]{1,1000}))/gi;
const SENTENCE_END = /[.,;:!?)'"`]+$/;
/** `:10`, `:10-20`, `:10-`, `#L10-20` and `#L10-L20`, also with the columns that compilers and GitHub add. */
const LINES = /(?::L?|#L?)(\d{1,9})(?:[:C]\d{1,9})?(?:([-–])(?:L?(\d{1,9})(?:[:C]\d{1,9})?)?)?$/i;
/** As in a link to a PDF. */
const PAGES = /(?<=\.pdf)#pages?=(\d{1,6}(?:-\d{1,6})?)$/i;
/** Any other place in a file, such as `#install` or `::test_name`. */
const PLACE = /[:#][^/\\]*$/;

type Place = Pick<AgentConfig, "workspace" | "isolated">;

export interface Mention {
  /** As it was written, with its lines. */
  name: string;
  path: string;
  /** Pasted text can hold a mention too, so there is none for what lies outside the workspace. */
  tool?: "read_file" | "list_files";
  /** The arguments of `read_file` for a part of the file. */
  range?: { start_line: number; end_line?: number } | { pages: string };
}

/** What a text names with `@` and exists, each once. */
export function findMentions(place: Place, text: string): Mention[] {
  const found = new Map<string, Mention>();
  for (const [, inQuotes, afterQuotes = "", word = ""] of [...text.matchAll(MENTION)].slice(0, MAX_CHECKED)) {
    const written = inQuotes === undefined ? word : inQuotes + afterQuotes;
    const bare = written.replace(SENTENCE_END, "");
    // A file's own name may end like a sentence or a range, so that is tried first.
    const mention = find(place, written) ?? find(place, bare) ?? findPart(place, bare);
    const key = JSON.stringify([mention?.path, mention?.range]);
    if (mention && !found.has(key)) found.set(key, mention);
  }
  return [...found.values()];
}

/** For a place that is neither lines nor pages, it is the whole file. */
function findPart(place: Place, name: string): Mention | undefined {
  const [pages, lines] = [PAGES.exec(name), LINES.exec(name)];
  const suffix = pages ?? lines ?? PLACE.exec(name);
  const file = suffix ? find(place, name.slice(0, suffix.index)) : undefined;
  if (!file || file.tool === "list_files") return file;
  if (pages?.[1]) return { ...file, name, range: { pages: pages[1] } };
  return lines ? { ...file, name, range: lineRange(lines) } : file;
}

function lineRange([, first, dash, last]: RegExpExecArray): Mention["range"] {
  const ends = [first, last ?? first].map((number) => Math.max(1, Number(number)));
  return { start_line: Math.min(...ends), end_line: dash && !last ? undefined : Math.max(...ends) };
}

function find({ workspace, isolated }: Place, name: string): Mention | undefined {
  if (!name) return undefined;
  try {
    const path = new RootedFiles(workspace, [{ path: workspace, writable: false }]).resolve(name);
    return { name, path, tool: statSync(path).isDirectory() ? "list_files" : "read_file" };
  } catch {
    // A tenant must not learn which of the machine's files exist.
    const path = resolve(workspace, name);
    return !isolated && existsSync(path) ? { name, path } : undefined;
  }
}
