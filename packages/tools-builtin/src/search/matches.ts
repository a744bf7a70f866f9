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
  "-A"?: number;
  "-B"?: number;
  /** Lines are always numbered. */
  "-n"?: true;
  output_mode?: "content" | "files_with_matches" | "count";
  /** The pattern is plain text. */
  literal?: boolean;
}

/** Gathers the lines that a search finds, up to its limits, and words the result. */
export class Matches {
  /** How many matches of one file are of use. */
  readonly maxInFile: number;
  /** Lines to show before and after a match. */
  readonly before: number;
  readonly after: number;
  readonly #max: number;
  readonly #mode: NonNullable<GrepArgs["output_mode"]>;
  /** The matches of each file, where only files are listed. */
  readonly #counts = new Map<string, number>();
  readonly #scope: SearchScope;
  readonly #byFile = new Map<string, { number: number; text: string; isMatch: boolean }[] | undefined>();
  readonly #notes: string[] = [];
  #count = 0;
  #characters = 0;
  #more = false;

  constructor(scope: SearchScope, args: GrepArgs) {
    const { max_results = 100, context = 0, "-B": before = context, "-A": after = context, output_mode } = args;
    this.#scope = scope;
    this.#max = Math.min(max_results, MAX_RESULTS);
    this.#mode = output_mode === "count" || output_mode === "files_with_matches" ? output_mode : "content";
    this.maxInFile = { content: this.#max + 1, files_with_matches: 1, count: Number.MAX_SAFE_INTEGER }[this.#mode];
    this.before = Math.min(Number(before) || 0, MAX_CONTEXT);
    this.after = Math.min(Number(after) || 0, MAX_CONTEXT);
    if (Math.max(before, after) > MAX_CONTEXT) this.note(`At most ${MAX_CONTEXT} lines are shown beside a match.`);
  }

  /** Takes a matching line or one beside it. Returns false once there is no room. */
  add(path: string, number: number, line: string, isMatch: boolean): boolean {
    if (!this.#byFile.has(path)) this.#byFile.set(path, this.#scope.wanted(path) ? [] : undefined);
    const lines = this.#byFile.get(path);
    if (!lines) return true;
    if (this.#mode !== "content") return !isMatch || this.#countIn(path);
    if (isMatch && (this.#count >= this.#max || this.#characters > MAX_CHARACTERS)) {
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
    this.#counts.delete(path);
    for (const { text, isMatch } of this.#byFile.get(path)?.splice(0) ?? []) {
      this.#count -= Number(isMatch);
      this.#characters -= text.length;
    }
  }

  note(text: string): void {
    this.#notes.push(`[${text}]`);
  }

  toString(): string {
    const output = this.#mode === "content" ? this.#lines() : this.#files();
    const shown = this.#mode === "content" ? `${this.#count} matches` : `${output.length} files`;
    if (this.#more) output.push(`[${shown} shown, and there are more. Narrow the search, or raise max_results.]`);
    return [...(output.length > 0 ? output : ["No matches."]), ...this.#notes].join("\n");
  }

  #countIn(path: string): boolean {
    const count = this.#counts.get(path) ?? 0;
    this.#more ||= count === 0 && this.#counts.size >= this.#max;
    if (!this.#more) this.#counts.set(path, count + 1);
    return !this.#more;
  }

  #files(): string[] {
    return [...this.#counts.keys()].sort().map((path) => {
      const name = oneLine(this.#scope.shown(path));
      return this.#mode === "count" ? `${name}:${this.#counts.get(path)}` : name;
    });
  }

  #lines(): string[] {
    const output: string[] = [];
    for (const path of [...this.#byFile.keys()].sort()) {
      let last = Number.NaN;
      for (const { number, text } of this.#byFile.get(path) ?? []) {
        if (this.before + this.after > 0 && output.length > 0 && number !== last + 1) output.push("--");
        output.push(text);
        last = number;
      }
    }
    return output;
  }
}
