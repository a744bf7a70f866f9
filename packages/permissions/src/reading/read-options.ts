import type { Argument } from "../shell/part.js";
import { doubt } from "./doubt.js";

/** The options with which a program only reads, each list split by spaces. Any other option asks. */
export interface Syntax {
  /** One-letter options without a value. */
  letters?: string;
  /** Long options that never take the next word. A value may follow after `=`. */
  long?: string;
  /** Options whose value may be the next word. That word must pass as a path too, in case a system reads it as one. */
  valued?: string;
  /** The same, for a pattern or a separator, which may look like a path outside. */
  texts?: string;
  /** Short options that are read as one word, such as the count `-5`. */
  whole?: RegExp;
}

export interface ReadOptions {
  /** Each option under its own spelling, with its values. */
  given: Map<string, string[]>;
  operands: Argument[];
  /** Words that are no operands here, and that some system could take for paths. */
  others: Argument[];
}

/** Sorts a program's arguments as getopt does. An abbreviation is not understood, and so asks. */
export function readOptions(args: readonly Argument[], syntax: Syntax): ReadOptions {
  const [long, valued, texts] = [syntax.long, syntax.valued, syntax.texts].map((list) => new Set(list?.split(/\s+/)));
  const takesValue = (name: string): boolean => Boolean(valued?.has(name) || texts?.has(name));
  const found: ReadOptions = { given: new Map(), operands: [], others: [] };
  const rest = args.toReversed();
  const note = (name: string, value = ""): void => {
    const values = found.given.get(name) ?? [];
    found.given.set(name, values);
    values.push(value);
  };
  const noteNextWord = (name: string): void => {
    const word = rest.pop();
    if (!word?.exact) doubt("option", `${name} ${word?.value ?? ""}`.trim());
    // BSD programs take all that follows the first operand as operands.
    const isText = texts?.has(name) && found.operands.length === 0;
    // Git reads its options in two passes, so what looks like one here may be taken for one there.
    const mayHaveDash = isText && (name === "-e" || name === "--regexp");
    if (!mayHaveDash && /^-\D/.test(word.value)) doubt("option", `${name} ${word.value}`);
    if (!isText) found.others.push(word);
    note(name, word.value);
  };

  const readLong = ({ value, exact }: Argument): void => {
    const [, name = "", attached] = /^([^=]*)(?:=(.*))?$/s.exec(value) ?? [];
    // A glob such as --include=*.py stays that option, whatever it matches.
    const known =
      (long?.has(name) || takesValue(name)) &&
      (exact || (attached !== undefined && !attached.includes("/") && texts?.has(name)));
    if (!known) doubt("option", value);
    if (attached === undefined && takesValue(name)) noteNextWord(name);
    else note(name, attached);
  };
  const readLetters = ({ value, exact }: Argument): void => {
    if (!exact) doubt("option", value);
    for (let at = 1; at < value.length; at++) {
      const name = `-${value.charAt(at)}`;
      if (takesValue(name)) {
        if (at + 1 < value.length) note(name, value.slice(at + 1));
        else noteNextWord(name);
        return;
      }
      if (!syntax.letters?.includes(value.charAt(at))) doubt("option", name);
      note(name);
    }
  };

  for (let word = rest.pop(); word; word = rest.pop()) {
    if (word.value === "--") {
      note("--");
      found.operands.push(...rest.splice(0).reverse());
    } else if (/^-./s.test(word.value)) {
      if (found.operands.length > 0 && word.exact) found.others.push(word);
      if (word.value.startsWith("--")) readLong(word);
      else if (syntax.whole?.test(word.value)) note(word.value);
      else readLetters(word);
    } else {
      found.operands.push(word);
    }
  }
  return found;
}
