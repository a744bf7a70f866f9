import { cutLine } from "../files/text/cut-line.js";
import { oneLine } from "./find-files.js";
import type { SearchScope } from "./search-scope.js";

export const MAX_COLUMNS = 400;
const MAX_RESULTS = 2000;
const MAX_CONTEXT = 50;
const MAX_CHARACTERS = 60_000;

export interface GrepArgs {
  pattern: string;
  path?: string;
  glob?: string;
  ignore_case?: boolean;
  context?: number;
  max_results?: number;
}

/** Gathers the lines that a search finds, up to its limits, and words the result. */
export class Matches {
  readonly max: number;
  /** Lines to show on each side of a match. */
  readonly context: number;
  readonly #scope: SearchScope;
  readonly #byFile = new Map<string, { number: number; text: string; isMatch: boolean }[] | undefined>();
  readonly #notes: string[] = [];
  #count = 0;
  #characters = 0;
  #more = false;

  constructor(scope: SearchScope, { max_results = 100, context = 0 }: GrepArgs) {
    this.#scope = scope;
    this.max = Math.min(max_results, MAX_RESULTS);
    this.context = Math.min(context, MAX_CONTEXT);
  }

  /** Takes a matching line or one beside it. Returns false once there is no room. */
  add(path: string, number: number, line: string, isMatch: boolean): boolean {
    if (!this.#byFile.has(path)) this.#byFile.set(path, this.#scope.wanted(path) ? [] : undefined);
    const lines = this.#byFile.get(path);
    if (!lines) return true;
    if (isMatch && (this.#count >= this.max || this.#characters > MAX_CHARACTERS)) {
      this.#more = true;
      return false;
    }
    const cut = cutLine(line, MAX_COLUMNS);
    const mark = isMatch ? ":" : "-";
    const text = `${oneLine(this.#scope.shown(path))}${mark}${number}${mark}${cut.replace(/\r$/, "")}`;
    lines.push({ number, text, isMatch });
    this.#count += Number(isMatch);
    this.#characters += text.length;
    return true;
  }

  /** Forgets the lines of a file that is about to be searched again. */
  drop(path: string): void {
    for (const { text, isMatch } of this.#byFile.get(path)?.splice(0) ?? []) {
      this.#count -= Number(isMatch);
      this.#characters -= text.length;
    }
  }

  note(text: string): void {
    this.#notes.push(`[${text}]`);
  }

  toString(): string {
    const output: string[] = [];
    for (const path of [...this.#byFile.keys()].sort()) {
      let last = Number.NaN;
      for (const { number, text } of this.#byFile.get(path) ?? []) {
        if (this.context > 0 && output.length > 0 && number !== last + 1) output.push("--");
        output.push(text);
        last = number;
      }
    }
    if (this.#more)
      output.push(`[${this.#count} matches shown, and there are more. Narrow the search, or raise max_results.]`);
    return [...(output.length > 0 ? output : ["No matches."]), ...this.#notes].join("\n");
  }
}
