import type { Conversation } from "../../journal/state.js";
import { TODOS_KEY, type Todo } from "../../protocol/events.js";
import { textTokens } from "./estimate-tokens.js";

/** The message that takes the place of the summarised ones. What must not pass through a model is added verbatim. */
export function carryOver(conversation: Conversation, keepFrom: number, summary: string, room: number): string {
  const kept = new Set(conversation.messages.slice(keepFrom));
  const todos = (conversation.data.get(TODOS_KEY) ?? []) as Todo[];
  const files = [...conversation.changedFiles];
  const listed = latest(files, room / 8);
  const [opening, ...steering] = conversation.request
    .filter((message) => !kept.has(message))
    // An attachment that is too large is left out. Its files can be read again.
    .map(({ content, _display = content }) => (textTokens(content) > room / 8 ? _display : content));
  const section = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [`${title}\n${lines.join("\n")}`] : [];
  return [
    `The earlier conversation was compacted. Its summary:\n${summary}`,
    ...section(
      "The todo list:",
      todos.map(({ content, status }) => `- [${status}] ${content}`),
    ),
    ...section(
      listed.length < files.length
        ? `The last ${listed.length} of ${files.length} changed files:`
        : "Files changed so far:",
      listed,
    ),
    ...section("The user's latest request, word for word:", opening === undefined ? [] : [opening]),
    ...section("What the user has added since:", latest(steering, room / 8)),
  ].join("\n\n");
}

/** As many of the last items as fit, and at least one. */
function latest(items: string[], maxTokens: number): string[] {
  let left = maxTokens;
  const over = items.findLastIndex((item) => {
    left -= textTokens(item) + 1;
    return left < 0;
  });
  return items.slice(Math.min(over + 1, items.length - 1));
}
