import { isText, type Stored, stored } from "./stored.js";

const drafts = new Map<string, Stored<string>>();

/** Unsent text for a session or a request. Each has its own key, so that two tabs never overwrite each other's. */
export function draftOf(profileId: string, subject: string): Stored<string> {
  const name = `profile:${profileId}:draft:${subject}`;
  const draft = drafts.get(name) ?? stored(name, "", isText);
  drafts.set(name, draft);
  return draft;
}

/** Puts text back after what was typed since. */
export function restoreToDraft(draft: Stored<string>, text: string): void {
  draft.set([draft.get(), text].filter(Boolean).join("\n\n"));
}
