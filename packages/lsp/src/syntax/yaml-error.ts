import { Composer, type CST, type Document, isAlias, Lexer, LineCounter, Parser, visit } from "yaml";
import type { FileError } from "../errors/file-error.js";

/** The parser compares each key with every other, so a longer text is not searched for repeated keys. */
const MAX_LENGTH_FOR_KEYS = 100_000;
/** A stack overflow inside the library can end the process, so it must not get that far. */
const MAX_DEPTH = 200;

interface Fault {
  offset: number;
  message: string;
}

export function yamlError(text: string): FileError | undefined {
  const lineCounter = new LineCounter();
  const uniqueKeys = text.length <= MAX_LENGTH_FOR_KEYS;
  for (const document of new Composer({ uniqueKeys, merge: true }).compose(tokensOf(text, lineCounter))) {
    // What a tag means is up to the program that reads the file.
    const error = document.errors.find(({ code }) => code !== "TAG_RESOLVE_FAILED");
    const fault = error ? { offset: error.pos[0], message: error.message } : unknownAlias(document);
    if (!fault) continue;
    const { line, col } = lineCounter.linePos(fault.offset);
    return { line, column: col, message: fault.message };
  }
  return undefined;
}

function* tokensOf(text: string, lineCounter: LineCounter): Generator<CST.Token> {
  const parser = new Parser(lineCounter.addNewLine);
  lineCounter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_DEPTH) throw new RangeError(`It nests over ${MAX_DEPTH} levels deep.`);
  }
  yield* parser.end();
}

function unknownAlias(document: Document): Fault | undefined {
  const anchors = new Set<string | undefined>();
  let fault: Fault | undefined;
  visit(document, {
    Node(_, node) {
      if (!isAlias(node)) anchors.add(node.anchor);
      else if (!anchors.has(node.source)) {
        fault ??= { offset: node.range?.[0] ?? 0, message: `There is no anchor &${node.source} before this alias` };
      }
    },
  });
  return fault;
}
