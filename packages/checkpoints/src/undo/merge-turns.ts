import type { Changes } from "../recording/turn-record.js";
import { sameState } from "../snapshots/file-state.js";

/**
 * The changes of several turns, the oldest first, as one. A file goes back as far as undoing them one by one would take
 * it: not past someone else's change, unless that is forced. `partly` names those that stop short.
 */
export function mergeTurns(turns: readonly Changes[], force: boolean): { changes: Changes; partly: string[] } {
  const changes: Changes = { ...turns.at(-1) };
  const partly = new Set<string>();
  for (const turn of turns.slice(0, -1).reverse()) {
    for (const [path, earlier] of Object.entries(turn)) {
      const later = changes[path];
      partly.delete(path);
      if (!later) changes[path] = earlier;
      else if (sameState(later.before, earlier.before)) continue;
      else if (force || (!earlier.shared && sameState(later.before, earlier.after))) {
        changes[path] = { ...later, before: earlier.before };
      } else if (!later.shared) partly.add(path);
    }
  }
  const differing = Object.entries(changes).filter(([, { before, after }]) => !sameState(before, after));
  return { changes: turns.length > 1 ? Object.fromEntries(differing) : changes, partly: [...partly] };
}
