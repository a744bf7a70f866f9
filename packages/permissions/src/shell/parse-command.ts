import { runInNewContext } from "node:vm";
import { AgentError } from "@zq/core";
import { type CommandArgument, forEachChild, parse, type Redirection, type SyntaxNode } from "unbash";
import { afterCommand, forProgram, optionalSince } from "./folder-steps.js";
import { type Argument, type FolderStep, type ParsedCommand, type Part, programOf } from "./part.js";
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

/** Syntax whose commands run in a shell of their own, so that a `cd` in it ends with it. */
const SUBSHELLS = new Set<SyntaxNode["type"]>(["Subshell", "Word", "Script"]);
/** Syntax whose commands may not run. */
const BRANCHES = new Set<SyntaxNode["type"]>(["If", "While", "For", "Case", "Function"]);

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

function parseLine(source: string, wrappers: number, start?: FolderStep): ParsedCommand {
  const command: ParsedCommand = { parts: [], files: [], plain: !DOUBTFUL.test(source) };
  let words = 0;
  let folder = start;
  /** The text that the command before it in a pipeline prints, if that is known. */
  let piped: string | undefined;

  function visit(node: SyntaxNode, depth: number): void {
    if (depth > MAX_NESTING) throw tooBig("nests too deeply");
    if (node.type === "Word" && ++words > MAX_WORDS) throw tooBig(`has over ${MAX_WORDS} words`);
    if (node.type === "Redirect" || node.type === "HereDoc" || node.type === "HereString") {
      command.plain = readRedirection(node, command.files, folder) && command.plain;
    } else if (!STRUCTURE.has(node.type) && !(node.type === "SimpleExpansion" && node.text === "$?")) {
      command.plain = false;
    }
    if (node.type === "While" || (node.type === "Statement" && node.background)) command.unordered = true;
    if (node.type === "Script" && node.errors?.length) command.plain = false;
    if (node.type === "Word" && !isInert(node.text)) command.plain = false;
    for (const word of valuesOf(node)) command.files.push({ word: argumentOf(word), write: false, folder });
    if (node.type === "Command" && !node.name) command.plain = false;
    if (node.type !== "Command" || !node.name) {
      visitChildren(node, depth);
      return;
    }

    const given = [node.name, ...node.args].map(argumentOf);
    const input = inputOf(node.redirects) ?? piped;
    command.parts.push(partOf(given, wrappers, folder, input));
    piped = undefined;
    visitChildren(node, depth);
    piped = printedBy(given, input);
    folder = afterCommand(given, folder);
  }

  function visitChildren(node: SyntaxNode, depth: number): void {
    const before = folder;
    const isPipe = node.type === "Pipeline" && node.commands.length > 1;
    let afterFirst: { folder: FolderStep | undefined } | undefined;
    forEachChild(node, (child) => {
      if (!isPipe) piped = undefined;
      visit(child, depth + 1);
      if (isPipe) folder = before;
      afterFirst ??= { folder };
    });
    if (SUBSHELLS.has(node.type)) folder = before;
    else if (BRANCHES.has(node.type)) folder = optionalSince(before, folder);
    else if (node.type === "AndOr") folder = optionalSince(afterFirst?.folder, folder);
  }

  visit(parse(source), 0);
  return command;
}

/** The words that a loop or an assignment puts in a variable. */
function valuesOf(node: SyntaxNode): readonly CommandArgument[] {
  if (node.type === "For") return node.wordlist ?? [];
  if (node.type !== "Assignment") return [];
  return node.value.type === "ArrayValue" ? node.value.elements : [node.value];
}

function inputOf(redirects: readonly Redirection[]): string | undefined {
  const texts = redirects.map((redirect) => {
    if (redirect.type === "HereDoc") return redirect.body.text;
    return redirect.type === "HereString" ? redirect.target?.value : undefined;
  });
  return texts.findLast((text) => text !== undefined);
}

function printedBy(words: Argument[], input: string | undefined): string | undefined {
  const program = programOf(words);
  if (program === "cat") return input;
  if (program !== "echo" && program !== "printf") return undefined;
  const texts = words.slice(1).filter(({ value }) => !/^-[neE]+$/.test(value));
  return texts.map(({ value }) => value.replaceAll("\\n", "\n")).join(" ");
}

/** `input` is what it reads on stdin, which a shell would run. */
function partOf(words: Argument[], wrappers: number, previous: FolderStep | undefined, input?: string): Part {
  if (wrappers > MAX_WRAPPERS) throw tooBig(`has over ${MAX_WRAPPERS} programs that run one another`);
  const folder = forProgram(words, previous);
  const runs = wrappedCommands(words, input).map(({ at, certain, inner }) => {
    const command =
      typeof inner === "string"
        ? parseLine(inner, wrappers + 1, folder)
        : { parts: [partOf(inner, wrappers + 1, folder, input)], files: [], plain: true };
    return { ...command, at, plain: command.plain && certain };
  });
  return { words, runs, folder };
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
function readRedirection(node: Redirection, files: ParsedCommand["files"], folder: FolderStep | undefined): boolean {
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
  files.push({ word: { value, exact }, write, folder });
  // Bash opens a network connection for /dev/tcp and /dev/udp.
  return !write && exact && !value.startsWith("/dev/");
}

function tooBig(cause: string): AgentError {
  return new AgentError("too_large", `The command ${cause}. Split it, or put it in a script.`);
}
