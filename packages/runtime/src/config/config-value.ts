import type { AgentError } from "@zq/core";
import type { JsonFile, JsonPath } from "./json-file.js";

/**
 * One value of a config file. A reader gives undefined if the value is missing or null, and otherwise the right type
 * or an `AgentError` with the line. Letter case and stray spaces in our own keys and words do not matter.
 */
export class ConfigValue {
  readonly #file: JsonFile;

  constructor(
    file: JsonFile,
    readonly raw: unknown = file.value,
    /** Where it lies, with keys spelled as in the file. */
    readonly at: JsonPath = [],
  ) {
    this.#file = file;
  }

  get missing(): boolean {
    return this.raw === undefined || this.raw === null;
  }

  /** An error that names the file, the line and this value's key, followed by `text`. */
  problem(text: string): AgentError {
    const key = this.at.findLast((step) => typeof step === "string");
    const subject = typeof this.at.at(-1) === "number" ? `an item of "${key}"` : `"${key}"`;
    return this.#file.problem(this.at, key === undefined ? text : `${subject} ${text}`);
  }

  get(key: string): ConfigValue {
    const object = this.#object();
    const spelled = Object.hasOwn(object, key) ? key : Object.keys(object).find((name) => loose(name) === loose(key));
    return new ConfigValue(this.#file, spelled === undefined ? null : object[spelled], [...this.at, spelled ?? key]);
  }

  /** The place of a key that is not there yet, spelled as given. */
  absent(key: string): ConfigValue {
    return this.#child(key, null);
  }

  entries(): [key: string, value: ConfigValue][] {
    return Object.entries(this.#object()).map(([key, raw]) => [key, this.#child(key, raw)]);
  }

  items(): ConfigValue[] {
    if (this.missing) return [];
    if (!Array.isArray(this.raw)) throw this.problem("must be a list, in [ ].");
    return this.raw.map((raw: unknown, index) => this.#child(index, raw));
  }

  /** Trimmed. */
  string(): string | undefined {
    if (this.missing) return undefined;
    if (typeof this.raw !== "string") throw this.problem("must be text, in double quotes.");
    return this.raw.trim();
  }

  /** Empty if missing. Blank items are dropped. */
  strings(): string[] {
    return this.items().flatMap((item) => item.string() || []);
  }

  boolean(): boolean | undefined {
    if (this.missing) return undefined;
    const word = typeof this.raw === "object" ? "" : loose(String(this.raw));
    if (word !== "true" && word !== "false") throw this.problem("must be true or false.");
    return word === "true";
  }

  number(min = 0, max: number = Number.MAX_SAFE_INTEGER): number | undefined {
    if (this.missing) return undefined;
    const number = typeof this.raw === "string" && this.raw.trim() ? Number(this.raw) : this.raw;
    if (typeof number === "number" && number >= min && number <= max) return number;
    throw this.problem(`must be a number from ${min}${max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : " up"}.`);
  }

  oneOf<Word extends string>(words: readonly Word[]): Word | undefined {
    const given = this.string() || undefined;
    const word = words.find((candidate) => loose(candidate) === loose(given ?? ""));
    if (given !== undefined && word === undefined) throw this.problem(`must be one of: ${words.join(", ")}.`);
    return word;
  }

  /** The problems of keys that are not among `known`, which are most often misspelt. */
  unknownKeys(known: readonly string[]): AgentError[] {
    return this.entries()
      .filter(([key]) => !known.some((name) => loose(name) === loose(key)))
      .map(([, value]) => value.problem(`is not known here, and has no effect. Use one of: ${known.join(", ")}.`));
  }

  #child(step: string | number, raw: unknown): ConfigValue {
    return new ConfigValue(this.#file, raw ?? null, [...this.at, step]);
  }

  #object(): Record<string, unknown> {
    if (this.missing) return {};
    if (typeof this.raw !== "object" || Array.isArray(this.raw)) throw this.problem("must be an object, in { }.");
    return this.raw as Record<string, unknown>;
  }
}

function loose(word: string): string {
  return word.toLowerCase().replace(/[\s_-]/g, "");
}
