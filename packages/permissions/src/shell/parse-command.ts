import { runInNewContext } from "node:vm";
import { AgentError } from "@zq/core";
import { type CommandArgument, forEachChild, parse, type Redirection, type SyntaxNode } from "unbash";
import type { Argument, ParsedCommand, Part } from "./part.js";
import { wrappedCommands } from "./wrappers.js";

const MAX_LENGTH = 1_000_000;
const MAX_WORDS = 10_000;
const MAX_WRAPPERS = 12;
const MAX_NESTING = 64;
const MAX_OPEN_EXPANSIONS = 1000;
const MAX_PARSE_MS = 2000;
/** Up to this length a command is parsed in no time, whatever it holds. */
const SHORT = 1000;

/** Syntax that only decides which of its commands run. */
const STRUCTURE = new Set<SyntaxNode["type"]>([
  "Script",
  "Statement",
  "CompoundList",
  "AndOr",
  "Pipeline",
  "Time",
  "Negation",
  "Subshell",
  "BraceGroup",
  "If",
  "Elif",
  "While",
  "Redirected",
  "Command",
  "FileDescriptor",
  "HereDocDelimiter",
  "HereDocBody",
  "Word",
  "Literal",
  "SingleQuoted",
  "DoubleQuoted",
  "Glob",
]);

/** Where shells differ from each other, or a card could show something other than what runs. */
const DOUBTFUL = /[^\P{Cc}\t\n]|[^ \t]\\\n|\\$/u;

/** Splits a shell line into the programs that it would run. Throws if it is too long or too deeply nested to check. */
export function parseCommand(source: string): ParsedCommand {
  if (source.length <= SHORT) return parseLine(source, 0);
  if (source.length > MAX_LENGTH) throw tooBig(`is over ${MAX_LENGTH} characters`);
  if (opensTooMany(source)) throw tooBig("nests too deeply");
  try {
    // The parser reads nested text once for each level, and only a script's timeout can stop it.
    return runInNewContext("run()", { run: () => parseLine(source, 0) }, { timeout: MAX_PARSE_MS });
  } catch (error) {
    const timedOut = (error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT";
    throw timedOut ? tooBig("takes too long to check") : error;
  }
}

/** A count that knows nothing of quotes, and so has a far higher limit than the syntax has. */
function opensTooMany(source: string): boolean {
  let open = 0;
  for (const [mark] of source.matchAll(/[$<>]\(|\$[{[]|[)}\]]/g)) {
    open = mark.length === 2 ? open + 1 : Math.max(0, open - 1);
    if (open > MAX_OPEN_EXPANSIONS) return true;
  }
  return false;
}

function parseLine(source: string, wrappers: number): ParsedCommand {
  const command: ParsedCommand = { parts: [], files: [], plain: !DOUBTFUL.test(source) };
  let words = 0;

  function visit(node: SyntaxNode, depth: number): void {
    if (depth > MAX_NESTING) throw tooBig("nests too deeply");
    if (node.type === "Word" && ++words > MAX_WORDS) throw tooBig(`has over ${MAX_WORDS} words`);
    if (node.type === "Redirect" || node.type === "HereDoc" || node.type === "HereString") {
      command.plain = readRedirection(node, command.files) && command.plain;
    } else if (!STRUCTURE.has(node.type) && !(node.type === "SimpleExpansion" && node.text === "$?")) {
      command.plain = false;
    }
    if (node.type === "Script" && node.errors?.length) command.plain = false;
    if (node.type === "Word" && !isInert(node.text)) command.plain = false;
    if (node.type === "Command") {
      if (node.name) command.parts.push(partOf([node.name, ...node.args].map(argumentOf), wrappers));
      else command.plain = false;
    }
    forEachChild(node, (child) => visit(child, depth + 1));
  }

  visit(parse(source), 0);
  return command;
}

function partOf(words: Argument[], wrappers: number): Part {
  if (wrappers > MAX_WRAPPERS) throw tooBig(`has over ${MAX_WRAPPERS} programs that run one another`);
  const runs = wrappedCommands(words).map(({ at, certain, inner }) => {
    const command =
      typeof inner === "string"
        ? parseLine(inner, wrappers + 1)
        : { parts: [partOf(inner, wrappers + 1)], files: [], plain: true };
    return { ...command, at, plain: command.plain && certain };
  });
  return { words, runs };
}

function argumentOf(word: CommandArgument): Argument {
  if (word.type === "Assignment") return { value: word.text, exact: false };
  const quoted = word.parts?.every((part) =>
    part.type === "DoubleQuoted"
      ? part.parts.every(({ type }) => type === "Literal")
      : part.type === "Literal" || part.type === "SingleQuoted",
  );
  return { value: word.value, exact: (quoted ?? true) && !word.text.startsWith("~") };
}

/** A second look at a word's own text, so that an expansion which the parser missed still asks. */
function isInert(text: string): boolean {
  let quote = "";
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if (character === quote) quote = "";
    else if (quote === "'") continue;
    else if (character === "\\") at++;
    else if (character === "`") return false;
    else if (character === "$") {
      const next = text.charAt(at + 1);
      if (!(next === "" || next === "?" || (quote !== "" && /["\s/|)]/.test(next)))) return false;
    } else if (!quote && (character === "'" || character === '"')) quote = character;
    else if (!quote && /[()<>;&|\n]/.test(character)) return false;
  }
  return quote === "";
}

/** Notes the file that it opens, and returns whether it is harmless. */
function readRedirection(node: Redirection, files: ParsedCommand["files"]): boolean {
  if (node.type === "HereDoc") {
    const { closing, delimiter, body } = node;
    if (!closing || !delimiter || !/^(\\?[\w-]+|'[\w-]+'|"[\w-]+")$/.test(delimiter.text)) return false;
    return delimiter.quoted || !/[$`\\]/.test(body.text);
  }
  if (!node.target) return false;
  if (node.type === "HereString") return true;
  const { value, exact } = argumentOf(node.target);
  const copies = node.operator === ">&" || node.operator === "<&";
  if (exact && (value === "/dev/null" || (copies && /^(\d|-)$/.test(value)))) return true;
  const write = node.operator !== "<";
  files.push({ path: value, write });
  // Bash opens a network connection for /dev/tcp and /dev/udp.
  return !write && exact && !value.startsWith("/dev/");
}

function tooBig(cause: string): AgentError {
  return new AgentError("too_large", `The command ${cause}. Split it, or put it in a script.`);
}
