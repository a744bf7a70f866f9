import type { CommandRule } from "../rules/rule-set.js";
import { flatten, type ParsedCommand, type Part, programOf } from "./part.js";

/**
 * The first rule that some part of the command falls under. This is looser than for an allowance: the program may be
 * named by its path, options may come before a subcommand, and a rule's options may stand anywhere.
 */
export function matchDeny(command: ParsedCommand, rules: readonly CommandRule[]): string | undefined {
  const parts = flatten(command).flatMap((each) => each.parts);
  return rules.find((rule) => parts.some((part) => fallsUnder(part, rule.words)))?.text;
}

function fallsUnder({ words }: Part, [program = "", ...wanted]: string[]): boolean {
  if (programOf(words) !== programOf([{ value: program }])) return false;
  const given = words.slice(1).map(({ value }) => value);
  const operands = wanted.filter((word) => !isOption(word));
  return wanted.filter(isOption).every((option) => hasOption(given, option)) && startsWith(given, operands);
}

function isOption(word: string): boolean {
  return /^-./.test(word);
}

function hasOption(given: string[], option: string): boolean {
  if (given.some((word) => word === option || word.startsWith(`${option}=`))) return true;
  // `-rf` is also `-fr` and `-r -f`.
  const letters = given.filter((word) => /^-[a-zA-Z]{1,4}$/.test(word)).join("");
  return /^-[a-zA-Z]{1,4}$/.test(option) && [...option.slice(1)].every((letter) => letters.includes(letter));
}

/** Whether the operands start like this. A word after an option may be its value, and so may be passed over. */
function startsWith(given: string[], operands: string[]): boolean {
  let matched = 0;
  for (const [index, word] of given.entries()) {
    const before = given[index - 1] ?? "";
    if (word === operands[matched]) matched++;
    else if (!isOption(word) && !(isOption(before) && !before.includes("="))) break;
  }
  return matched === operands.length;
}
