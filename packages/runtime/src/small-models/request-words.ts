import type { HookContext } from "@zq/core";

const MAX_LENGTH = 4000;
const WORD = /[\w@][\w@./-]*\w|\.\w+/g;

/** The user's latest message in this turn, without what was attached to it. */
export function requestOf({ state }: HookContext): string {
  const message = state.conversation.request.at(-1);
  return (message?._display ?? message?.content ?? "").slice(0, MAX_LENGTH);
}

/** Each word once. A path, a version or a host is one word. */
export function wordsOf(text: string): string[] {
  return [...new Set(text.match(WORD))];
}
