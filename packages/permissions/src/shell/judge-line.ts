import type { AskingPart } from "@zq/core";
import { READERS } from "../reading/programs.js";
import { ReadingLine, type ReadingSituation } from "../reading/reading-line.js";
import type { CommandRule } from "../rules/rule-set.js";
import { matchPart } from "./match-allow.js";
import type { ParsedCommand, Part } from "./part.js";
import { suggestPrefix } from "./suggest-prefix.js";

const MAX_NAMED_PARTS = 8;
const MAX_SUGGESTIONS = 3;

/** The rules that allow a line, or else what a card can say and offer. */
export type Verdict = { allowedBy: string[] } | { asking?: AskingPart[]; suggestedRules?: string[] };

/** Each part needs an allow rule, or with `situation`, a proof that it only reads. */
export function judgeLine(
  command: ParsedCommand,
  rules: readonly CommandRule[],
  situation?: ReadingSituation,
): Verdict {
  if (command.parts.length === 0 || !command.plain) return {};
  const reading = situation && new ReadingLine(command, situation);
  const allowedBy: string[] = [];
  const open: { part: Part; why: Omit<AskingPart, "command"> }[] = [];
  for (const part of command.parts) {
    const why = reading ? reading.doubtOf(part) : {};
    const texts = matchPart(part, rules);
    if (texts) allowedBy.push(...texts.map((text) => `allow:${text}`));
    else if (why) open.push({ part, why });
    else allowedBy.push("read-only-command");
  }
  if (open.length === 0) return { allowedBy };

  const asking = open.slice(0, MAX_NAMED_PARTS).map(({ part, why }) => ({ command: textOf(part), ...why }));
  const prefixes = new Set(open.flatMap(({ part, why }) => (why.cause ? undefined : rulesFor(part, rules))));
  const suggestedRules = [...prefixes].filter((prefix) => prefix !== undefined);
  const coversAll = suggestedRules.length === prefixes.size && prefixes.size <= MAX_SUGGESTIONS;
  return coversAll ? { asking, suggestedRules } : { asking };
}

/** The rules that a part still needs. One for `timeout` allows nothing by itself, so the timed program gets its own. */
function rulesFor(part: Part, given: readonly CommandRule[]): string[] | undefined {
  const [timed] = part.runs;
  const inner = part.words[0]?.value === "timeout" && timed?.plain ? timed.parts[0] : undefined;
  if (inner && matchPart(inner, given)) return ["timeout"];
  const rule = ruleFor(inner ?? part);
  if (!rule) return undefined;
  return inner ? ["timeout", rule] : [rule];
}

/** A rule for `cat` would allow reading any file on the machine, and one that does not cover this part is of no use. */
function ruleFor(part: Part): string | undefined {
  const text = suggestPrefix(part);
  if (!text || READERS.has(text) || text.length > 200 || /^\w+:/.test(text)) return undefined;
  return matchPart(part, [{ kind: "command", text, words: text.split(" ") }]) && text;
}

function textOf({ words }: Part): string {
  return words.map(({ value }) => (/\s|^$/.test(value) ? `'${value}'` : value)).join(" ");
}
