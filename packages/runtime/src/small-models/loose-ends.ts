import { statSync } from "node:fs";
import { resolve } from "node:path";
import type { StepContext } from "@zq/core";
import { isInside } from "@zq/host";
import { howToMove, lostLines } from "./advice.js";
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
  const request = requestOf(session);
  const [removed, added] = [linesWith("-", diff), linesWith("+", diff)];
  const lost = lostLines(request, removed, added);
  if (lost) return lost;
  const words = wordsOf(request);
  const changed = new Set([...session.state.conversation.changedFiles, ...written]);
  for (const word of takenOut(words, removed.join("\n"), added.join("\n")).slice(0, MAX_WORDS)) {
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
  if (untouched.length === 0) return undefined;
  const how = howToMove(request, untouched);
  return how
    ? `The file is still there. ${how}`
    : `The request also names ${untouched.join(" and ")}, which you have not changed.`;
}

function linesWith(mark: "+" | "-", diff: string): string[] {
  const lines = diff.split("\n").filter((line) => line.startsWith(mark) && !line.startsWith(`${mark.repeat(3)} `));
  return lines.map((line) => line.slice(1));
}

/** The words that an edit removes and does not put back. */
function takenOut(words: string[], removed: string, added: string): string[] {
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
