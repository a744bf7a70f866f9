import { wordsOf } from "./request-words.js";

const FAILS = /\b(fails?|failing|crash(es)?|pass(es)?)\b/i;
const QUOTED_COMMAND = /`([\w./-]+ [^`\n]+)`/;
const MOVES_FILE = /(?<!n't |not |never )\b(delete|rename|move) (?:the )?(?:file )?`?(\S*\w)(?!\w|`? (?:from|in)\b)/gi;
const ADDS = /\b(add|also|append|insert|too)\b/i;
const TAKES_AWAY =
  /\b(change|delete|drop|fix|instead|move|refactor|remove|rename|replace|rewrite|set|sort|update)\b|删除|修改|替换/i;
const ANNOUNCES = /\b(let['’]s|let me(?! know)|(now|next),? I( will|['’]ll)|I( will|['’]ll) now|next step is to)\b/i;
const MAX_LOST_LINES = 6;

/** For a request about something that fails: the error says more than the code does. */
export function howToSeeFailure(request: string): string | undefined {
  if (!FAILS.test(request)) return undefined;
  const command = QUOTED_COMMAND.exec(request)?.[1];
  if (command) return `First see the error: call run_shell with ${command}`;
  return /\btests?\b/i.test(request) ? "First see the error: run the tests with run_shell." : undefined;
}

/** For a request to delete or move one of these files, which no tool that the model sees is named after. */
export function howToMove(request: string, files: string[]): string | undefined {
  const [, verb, file] = [...request.matchAll(MOVES_FILE)].find((match) => files.includes(match[2] ?? "")) ?? [];
  if (!verb) return undefined;
  return `To ${verb.toLowerCase()} the file ${file}, call run_shell with ${/delete/i.test(verb) ? "rm" : "mv"}.`;
}

/** For an edit that took lines out, when the request only asks to add. */
export function lostLines(request: string, removed: string[], added: string[]): string | undefined {
  if (!ADDS.test(request) || TAKES_AWAY.test(request)) return undefined;
  const kept = new Set(wordsOf(added.join("\n")));
  // A line that was extended or reformatted has kept its words.
  const lost = removed.filter((line) => wordsOf(line).some((word) => !kept.has(word)));
  if (lost.length === 0) return undefined;
  const lines = lost.slice(0, MAX_LOST_LINES).join("\n");
  return `Your edit removed this, and the request only asks to add:\n${lines}\nEdit the file again, so that it has both this and your addition.`;
}

/** Whether an answer ends on what the model is about to do. */
export function announcesMore(answer: string): boolean {
  return ANNOUNCES.test(answer.trim().split("\n\n").at(-1) ?? "");
}
