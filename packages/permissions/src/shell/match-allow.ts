import type { CommandRule } from "../rules/rule-set.js";
import { type ParsedCommand, type Part, programOf } from "./part.js";

/** Options that turn a program which is allowed for reading into one that writes or runs something. */
const ESCAPES = new Map<string, RegExp>(
  Object.entries({
    find: /^-(delete|fprint|fls)/,
    git: /^(--(output(=|$)|ext-diff|open-f|upload-p|receive-p|exec(=|$))|-O)/,
    rg: /^--(pre|hostname-bin)(=|$)/,
    sort: /^(-[a-zA-Z]*o|--o|--co)/,
  }),
);

/** Built-ins for which `-v` names a variable. The shell evaluates that name, and runs what its subscript holds. */
const NAMES_VARIABLES = new Set(["printf", "test", "["]);

/** Built-ins that assign or redefine, and so change what later commands mean. */
const ASSIGNS = new Set(
  "alias declare enable export getopts hash let local mapfile read readarray readonly typeset unset".split(" "),
);

/** The rules that between them allow every part of the command. Undefined if they do not. */
function matchAllow(command: ParsedCommand, rules: readonly CommandRule[]): string[] | undefined {
  if (!command.plain || command.parts.length === 0) return undefined;
  const found = command.parts.map((part) => matchPart(part, rules));
  return found.every((texts) => texts !== undefined) ? found.flat() : undefined;
}

/** The rules that allow one program and all that it runs. Undefined if they do not. */
export function matchPart(part: Part, rules: readonly CommandRule[]): string[] | undefined {
  const { words, runs } = part;
  // The longest rule vouches for the most.
  const [rule] = rules
    .filter((candidate) => candidate.words.every((word, index) => words[index]?.value === word))
    .filter((candidate) => !candidate.exact || candidate.words.length === words.length)
    .filter(({ words: { length } }) =>
      words.slice(0, length).every(({ value, exact }) => exact || /^~\/[\w./-]+$/.test(value)),
    )
    .sort((a, b) => b.words.length - a.words.length);
  if (!rule || escapes(part, rule.words.length)) return undefined;
  // A rule that reaches into a wrapped command, such as `sudo apt update`, allows it. A bare `sudo` does not.
  const inner = runs.filter(({ at }) => at >= rule.words.length).map((wrapped) => matchAllow(wrapped, rules));
  return inner.every((texts) => texts !== undefined) ? [rule.text, ...inner.flat()] : undefined;
}

/** Whether the words after the rule's make the program do what the rule's author cannot have meant. */
function escapes({ words }: Part, ruleLength: number): boolean {
  const program = programOf(words);
  const rest = words.slice(ruleLength);
  if (ASSIGNS.has(program) || program === "wait") return rest.length > 0;
  if (NAMES_VARIABLES.has(program)) return rest.some(({ value, exact }) => !exact || value.startsWith("-v"));
  const option = ESCAPES.get(program);
  return rest.some(({ value, exact }) => option && (option.test(value) || (!exact && value.startsWith("-"))));
}
