import { identityOf } from "../recording/only-copies.js";
import type { Changes, TurnRecord } from "../recording/turn-record.js";
import { isRestorable } from "../snapshots/file-state.js";
import { contentOf } from "../storage/contents.js";
import type { Store } from "../storage/store.js";
import { listed } from "./listed.js";

/** Tools make these again by themselves, so nobody needs to hear of them. */
const CACHE =
  /(^|[\\/])(\.git|__pycache__|\.(pytest|mypy|ruff)_cache|\.tox|\.turbo|\.cache|\.gradle|\.DS_Store|\.coverage)([\\/]|$)|\.pyc$/;
/** A build makes these again, so no new file can be the only copy of one. */
const BUILD_OUTPUT = /(^|[\\/])(node_modules|dist|build|target|coverage|\.next|\.venv)([\\/]|$)/;

/** The changes of a turn, with those marked that an undo must keep, and what to tell the user. */
export function whatToUndo(store: Store, record: TurnRecord): { changes: Changes; warnings: string[] } {
  const renamed = record.notes("renamed");
  const vanished = record.notes("vanished").filter((path) => !CACHE.test(path) && !renamed.includes(path));
  const lost = [...vanished.filter((path) => !BUILD_OUTPUT.test(path)), ...lostLargeFiles(store, record.changes)];
  const changes = { ...record.changes };
  const kept: string[] = [];
  const onlyCopies = new Set(record.notes("only-copy"));
  const restored = new Set(Object.values(changes).map(({ before }) => before?.blob && contentOf(before.blob)));
  for (const [path, change] of lost.length > 0 ? Object.entries(changes) : []) {
    const { before, after, byCommand, shared } = change;
    if (before || !after?.blob || shared || CACHE.test(store.shown(path))) continue;
    const content = contentOf(after.blob);
    if (restored.has(content) || !(byCommand || onlyCopies.has(content))) continue;
    changes[path] = { ...change, shared: true };
    kept.push(store.shown(path));
  }

  const sentence = (start: string, paths: string[]): string[] =>
    paths.length > 0 ? [`${start}: ${listed(paths)}.`] : [];
  const uncovered = record.notes("uncovered").filter((path) => !CACHE.test(path));
  const warnings = [
    ...record.notes("warning"),
    ...sentence("Moved here from a place that is not covered, and so kept", record.notes("moved-in")),
    ...sentence("Removed or moved, but not covered and so not put back", vanished),
    ...sentence(`Kept, since one may be the only copy of ${listed(lost)}`, kept),
    ...sentence("Unreadable now, and so not put back", record.notes("unreadable")),
    ...sentence("Changes by commands to these are not covered", uncovered),
  ];
  if (record.notes("committed").length > 0) {
    warnings.push("Git's history is not undone: the turn's commits and its switch of branch, if any, stay.");
  }
  return { changes, warnings };
}

/** The files that were too large to keep, and are now under no name. */
function lostLargeFiles(store: Store, changes: Changes): string[] {
  const renamed = new Set(Object.values(changes).map(({ after }) => after && identityOf(after)));
  return Object.entries(changes)
    .filter(([, { before, after }]) => before && !after && !isRestorable(before) && !renamed.has(identityOf(before)))
    .map(([path]) => store.shown(path));
}
