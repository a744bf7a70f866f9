import { AgentError } from "@zq/core";
import { guessEncoding, sniff } from "../files/text/sniff-encoding.js";
import { LineMatcher } from "./line-matcher.js";
import type { GrepArgs, Matches } from "./matches.js";
import type { SearchScope } from "./search-scope.js";
import { walkFiles } from "./walk-files.js";

const MAX_FILE_BYTES = 20_000_000;
const BATCH_CHARACTERS = 1_000_000;

/** Searches where no process may be started. Resolves to false if time ran out. */
export async function grepInProcess(scope: SearchScope, args: GrepArgs, matches: Matches): Promise<boolean> {
  const matcher = new LineMatcher(args.pattern, args.ignore_case ?? false, matches.maxInFile);
  const batch: { path: string; text: string }[] = [];
  let [characters, tooLarge] = [0, 0];

  const flush = async (): Promise<boolean> => {
    const files = batch.splice(0);
    characters = 0;
    const found = await matcher.match(files.map(({ text }) => text));
    return files.every(({ path, text }, index) => report(matches, path, text, found[index] ?? []));
  };
  const visit = async (path: string): Promise<boolean> => {
    if (!scope.wanted(path)) return true;
    try {
      const { bytes } = scope.files.read(path, MAX_FILE_BYTES);
      const encoding = sniff(bytes) ?? (await guessEncoding(bytes));
      if (encoding !== "binary") batch.push({ path, text: encoding.decode(bytes.subarray(encoding.bom)) });
      characters += bytes.length;
    } catch (error) {
      if (!AgentError.is(error)) throw error;
      tooLarge += Number(error.code === "too_large");
    }
    return characters < BATCH_CHARACTERS || flush();
  };
  try {
    const whole = await walkFiles(scope, visit);
    await flush();
    if (tooLarge > 0) matches.note(`Files over 20 MB were not searched: ${tooLarge}.`);
    return whole;
  } finally {
    await matcher.close();
  }
}

function report(matches: Matches, path: string, text: string, found: number[]): boolean {
  if (found.length === 0) return true;
  const lines = text.replace(/\n$/, "").split("\n");
  const hits = new Set(found);
  let next = 0;
  for (const hit of found) {
    const last = Math.min(lines.length - 1, hit + matches.after);
    for (next = Math.max(next, hit - matches.before); next <= last; next++) {
      if (!matches.add(path, next + 1, lines[next] ?? "", hits.has(next))) return false;
    }
  }
  return true;
}
