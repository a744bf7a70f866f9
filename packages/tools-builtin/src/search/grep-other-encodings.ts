import { closeSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { AgentError } from "@zq/core";
import { readStart } from "@zq/host";
import { UTF8 } from "../files/text/encoding.js";
import { guessEncoding, sniff } from "../files/text/sniff-encoding.js";
import type { RecordsEnd } from "../process/read-records.js";
import type { Matches } from "./matches.js";
import { ripgrep } from "./ripgrep.js";
import type { SearchScope } from "./search-scope.js";

const SAMPLE_BYTES = 1_048_576;
/** Windows takes about 32,000 characters of arguments, and the pattern may have 10,000. */
const BATCH_CHARACTERS = 20_000;

const TAIL = String.raw`[\x80-\xbf]`;
const NO_TAIL = String.raw`(?:[^\x80-\xbf]|$)`;
/** Bytes that UTF-8 never has: a character with too many or too few of them. */
const NOT_UTF8 = [
  String.raw`(?:^|[\x00-\x7f]|[\xc2-\xdf]${TAIL}|[\xe0-\xef]${TAIL}{2}|[\xf0-\xf4]${TAIL}{3})${TAIL}`,
  String.raw`(?:[\xc2-\xdf]|[\xe0-\xef]${TAIL}?|[\xf0-\xf4]${TAIL}{0,2})${NO_TAIL}`,
  String.raw`[\xc0\xc1\xf5-\xff]`,
].join("|");

/** Runs the caller's search with some more flags, on the whole scope or on these files. */
export type Search = (flags: string[], paths?: string[]) => Promise<RecordsEnd | undefined>;

/**
 * ripgrep takes every file without a byte order mark for UTF-8. This searches the others again, each in the encoding
 * that `read_file` shows it in. Without `suspects` it finds them first. Resolves to false if time ran out.
 */
export async function grepOtherEncodings(
  scope: SearchScope,
  suspects: string[] | undefined,
  matches: Matches,
  search: Search,
): Promise<boolean> {
  const files = suspects ?? [];
  if (!suspects) {
    const flags = ["--files-with-matches", `--regexp=(?-u)${NOT_UTF8}`];
    const end = await ripgrep(scope, flags, { separator: "\0", take: (path) => files.push(path) > 0 });
    if (!end || end.stopped) return false;
  }
  const batches = new Map<string, { paths: string[]; characters: number }>();
  const flush = async (encoding: string, paths: string[]): Promise<RecordsEnd | undefined> => {
    batches.delete(encoding);
    for (const path of paths) matches.drop(path);
    return search([`--encoding=${encoding === "Latin-1" ? "latin1" : encoding}`], paths);
  };
  for (const path of files.filter(scope.wanted)) {
    await setImmediate();
    if (Date.now() > scope.deadline || scope.context?.signal.aborted) return false;
    const encoding = await otherEncoding(scope, path);
    if (!encoding) continue;
    const batch = batches.get(encoding) ?? { paths: [], characters: 0 };
    batches.set(encoding, batch);
    batch.paths.push(path);
    batch.characters += path.length + 1;
    if (batch.characters < BATCH_CHARACTERS) continue;
    const end = await flush(encoding, batch.paths);
    if (!end || end.stopped) return end?.stopped === "enough";
  }
  for (const [encoding, { paths }] of batches) {
    const end = await flush(encoding, paths);
    if (!end || end.stopped) return end?.stopped === "enough";
  }
  return true;
}

async function otherEncoding({ files }: SearchScope, path: string): Promise<string | undefined> {
  let bytes: Buffer;
  try {
    const { fd, stats } = files.open(path);
    try {
      bytes = readStart(fd, Math.min(stats.size, SAMPLE_BYTES));
    } finally {
      closeSync(fd);
    }
  } catch (error) {
    // It is gone, or not ours to read.
    if (AgentError.is(error)) return undefined;
    throw error;
  }
  if (sniff(bytes)) return undefined;
  // Half a character at the end would spoil the guess.
  const length = bytes.length < SAMPLE_BYTES ? bytes.length : bytes.lastIndexOf(10) + 1 || bytes.length;
  const encoding = await guessEncoding(bytes.subarray(0, length));
  return encoding === UTF8 ? undefined : encoding.name;
}
