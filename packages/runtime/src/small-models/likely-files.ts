import { statSync } from "node:fs";
import { join, relative } from "node:path";
import type { StepContext } from "@zq/core";
import { listShallow, realOrSame } from "@zq/host";
import { holdsSecrets } from "./holds-secrets.js";
import { wordsOf } from "./request-words.js";
import { search } from "./search.js";

const MAX_LISTED = 5000;
const MAX_WORDS = 12;
/** A word that is in more files than this says nothing about which of them is meant. */
const MAX_FILES_OF_A_WORD = 5;
const MAX_FILES = 4;
const MAX_BYTES = 6000;

/** The files that a request seems to be about, as far as they fit: those that it names, then those with its rare words. */
export async function likelyFiles(
  request: string,
  workspace: string,
  hidden: (path: string) => boolean,
  session: StepContext,
): Promise<string[]> {
  const listed = listShallow(workspace, { maxEntries: MAX_LISTED, hidden }).paths;
  const paths = listed.filter((path) => !path.endsWith("/") && !holdsSecrets(path));
  const words = wordsOf(request);
  const scores = new Map<string, number>();
  const add = (files: string[], weight: number): void => {
    if (files.length > MAX_FILES_OF_A_WORD) return;
    for (const file of files) scores.set(file, (scores.get(file) ?? 0) + weight / files.length);
  };

  for (const word of words)
    add(
      paths.filter((path) => `/${path}`.endsWith(`/${word}`)),
      100,
    );
  const searched = words
    .filter((word) => word.length >= 4)
    .sort((a, b) => b.length - a.length)
    .slice(0, MAX_WORDS);
  const holders = await Promise.all(searched.map((word) => filesWith(word, session)));
  for (const [index, word] of searched.entries()) {
    const inName = (path: string): boolean => path.toLowerCase().includes(word.toLowerCase());
    add([...new Set([...paths.filter(inName), ...(holders[index] ?? [])])], 1);
  }
  const ranked = paths.filter((path) => scores.has(path)).sort((a, b) => (scores.get(b) ?? 0) - (scores.get(a) ?? 0));
  return thoseThatFit(ranked, workspace);
}

function filesWith(word: string, session: StepContext): Promise<string[]> {
  const how = { literal: true, ignore_case: true, output_mode: "files_with_matches" };
  return search(session, { pattern: word, ...how, max_results: MAX_FILES_OF_A_WORD + 1 });
}

function thoseThatFit(paths: string[], workspace: string): string[] {
  const fitting: string[] = [];
  let room = MAX_BYTES;
  for (const path of paths) {
    const real = realOrSame(join(workspace, path));
    const size = statSync(real, { throwIfNoEntry: false })?.size ?? Number.POSITIVE_INFINITY;
    if (size > room || fitting.length === MAX_FILES || holdsSecrets(relative(realOrSame(workspace), real))) continue;
    room -= size;
    fitting.push(path);
  }
  return fitting;
}
