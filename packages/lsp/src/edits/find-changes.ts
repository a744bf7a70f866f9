import type { Texts } from "./session-files.js";

/** What an edit did to one file. A text is `undefined` where the file did not exist. */
export interface Change {
  path: string;
  before: string | undefined;
  after: string | undefined;
  /** For a new file: the file that the same edit removed, and whose text it took over. */
  movedFrom?: Change;
}

export function findChanges(before: Texts, after: Texts): Change[] {
  const changes: Change[] = [];
  for (const [path, text] of after) {
    if (before.has(path) && before.get(path) !== text) changes.push({ path, before: before.get(path), after: text });
  }
  const removed = changes.filter((change) => change.after === undefined);
  const removedLines = removed.map((change) => linesOf(change.before));
  for (const change of changes) {
    if (change.before !== undefined || removed.length === 0) continue;
    const lines = [...linesOf(change.after)];
    const shared = removedLines.map((old) => lines.filter((line) => old.has(line)).length);
    const most = Math.max(...shared);
    if (most > 0 && most >= lines.length / 2) change.movedFrom = removed[shared.indexOf(most)];
  }
  return changes;
}

function linesOf(text = ""): Set<string> {
  return new Set(text.split("\n").flatMap((line) => line.trim() || []));
}
