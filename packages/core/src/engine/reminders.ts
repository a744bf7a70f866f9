import type { EntryBody } from "../journal/entry.js";
import { redact } from "../redact.js";
import type { Scope } from "./scope.js";

/** Facts go in front of the message that starts a turn, so that the user's words come last. */
export function withReminders(scope: Scope, entries: EntryBody[]): EntryBody[] {
  return entries[0]?.type === "turn_started" ? [...changedReminders(scope), ...entries] : entries;
}

/** An entry for each fact that has changed since the model was last told. */
export function changedReminders(scope: Scope): EntryBody[] {
  const told = scope.log.state.conversation.reminders;
  const session = scope.hookContext;
  return (
    scope.extensions
      .flatMap((extension) => Object.entries(extension.reminders?.(session) ?? {}))
      // What was told lost its secrets on the way into the journal.
      .filter(([key, text]) => text && told.get(key) !== text && told.get(key) !== redact(text, scope.log.secrets()))
      .map(([key, text]) => ({ type: "reminder", key, text }))
  );
}
