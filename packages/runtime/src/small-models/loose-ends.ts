import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { StepContext } from "@zq/core";
import { isInside } from "@zq/host";
import { requestOf, wordsOf } from "./request-words.js";
import { search } from "./search.js";

const MAX_WORDS = 3;
const MAX_LINES = 6;

/** After an edit: what the request speaks of that is still as it was. `written` are the files that the edit changed. */
export async function looseEnds(
  diff: string,
  written: string[],
  workspace: string,
  hidden: (path: string) => boolean,
  session: StepContext,
): Promise<string | undefined> {
  const words = wordsOf(requestOf(session));
  const changed = new Set([...session.state.conversation.changedFiles, ...written]);
  for (const word of takenOut(diff, words).slice(0, MAX_WORDS)) {
    const pattern = `\\b${word.replaceAll(".", "\\.")}\\b`;
    const lines = await search(session, { pattern, max_results: MAX_LINES });
    const elsewhere = lines.filter((line) => !changed.has(resolve(workspace, line.split(":", 1)[0] ?? "")));
    if (elsewhere.length > 0) return `${word} is still in:\n${elsewhere.join("\n")}`;
  }
  const untouched = words.filter((word) => {
    const path = resolve(workspace, word);
    if (!isInside(workspace, path) || changed.has(path) || hidden(path)) return false;
    return isFile(path);
  });
  return untouched.length > 0
    ? `The request also names ${untouched.join(" and ")}, which you have not changed.`
    : undefined;
}

/** The words that the diff removes and does not put back. */
function takenOut(diff: string, words: string[]): string[] {
  const linesWith = (mark: string): string[] =>
    diff.split("\n").filter((line) => line.startsWith(mark) && !line.startsWith(`${mark.repeat(3)} `));
  const [removed, added] = [linesWith("-").join("\n"), linesWith("+").join("\n")];
  return words.filter((word) => {
    const whole = new RegExp(`\\b${word.replaceAll(".", "\\.")}\\b`);
    return whole.test(removed) && !whole.test(added);
  });
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}
