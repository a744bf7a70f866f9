import type { CommandRule } from "../rules/rule-set.js";
import { flatten, type ParsedCommand, type Part, programOf } from "./part.js";

/** Other spellings of an option, by the command that has it. The first of each list stands for them all. */
const SYNONYMS: Record<string, string[][]> = {
  rm: [
    ["-r", "-R", "--recursive"],
    ["-f", "--force"],
  ],
  cp: [
    ["-r", "-R", "--recursive", "-a", "--archive"],
    ["-f", "--force"],
  ],
  mv: [["-f", "--force"]],
  chmod: [["-R", "--recursive"]],
  chown: [["-R", "--recursive"]],
  sed: [["-i", "--in-place"]],
  "git push": [
    ["-f", "--force", "--force-with-lease", "--mirror"],
    ["-d", "--delete"],
  ],
  "git clean": [["-f", "--force"]],
  "git checkout": [["-f", "--force"]],
  "git add": [
    ["-f", "--force"],
    ["-A", "--all"],
  ],
  "git commit": [
    ["-n", "--no-verify"],
    ["-a", "--all"],
  ],
  "git branch": [
    ["-d", "--delete"],
    ["-f", "--force"],
  ],
  "npm install": [["-g", "--global"]],
};

/** Other names of a subcommand. */
const ALIASES: Record<string, Record<string, string>> = {
  npm: { i: "install", add: "install", rm: "uninstall", remove: "uninstall" },
  pnpm: { i: "install", rm: "remove" },
};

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
  const name = programOf(words);
  const unaliased = (word: string): string =>
    Object.entries(ALIASES[name] ?? {}).find(([alias]) => alias === word)?.[1] ?? word;
  const given = words.slice(1).map(({ value }) => unaliased(value));
  const operands = wanted.filter((word) => !isOption(word)).map(unaliased);
  if (!startsWith(given, operands)) return false;
  const command = Object.hasOwn(SYNONYMS, name) ? name : `${name} ${operands[0]}`;
  const present = new Set(given.flatMap((word) => optionsIn(word, command)));
  return wanted.every(
    (word) => given.includes(word) || optionsIn(word, command).every((option) => present.has(option)),
  );
}

function isOption(word: string): boolean {
  return /^-./.test(word);
}

/** The options that a word gives, each in its first spelling. `-rf` is `-r` and `-f`. */
function optionsIn(word: string, command: string): string[] {
  let options: string[] = [];
  if (/^-[a-zA-Z]{1,4}$/.test(word)) options = [...word.slice(1)].map((letter) => `-${letter}`);
  else if (isOption(word)) options = [word, word.replace(/=.*/s, "")];
  else if (command === "git push" && word.startsWith("+")) options = ["-f"];
  else if (command === "git push" && word.startsWith(":")) options = ["-d"];
  if (command === "git branch") options = options.flatMap((option) => (option === "-D" ? ["-d", "-f"] : option));
  return options.map((option) => SYNONYMS[command]?.find((spellings) => spellings.includes(option))?.[0] ?? option);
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
