import { AgentError } from "@zq/core";
import { checkEncoding, readConfigText } from "../config/read-config-text.js";

const MAX_HEADER_LENGTH = 20_000;
const FIELD = /^["']?([\w][\w .-]{0,63}?)["']?[ \t]*[:：](.*)$/;
const YES = /^(true|yes|on|1)$/i;
const NO = /^(false|no|off|0)$/i;

interface Field {
  name: string;
  /** Counted from 1. */
  line: number;
  /** What follows the colon, and the lines up to the next field. */
  lines: string[];
  /** What YAML makes of it. Undefined if it is no valid YAML. */
  value?: unknown;
  /** It is thrown only when the field is used. */
  problem?: AgentError;
}

/** A Markdown file, and the fields between its `---` lines. */
export interface MarkdownFile {
  header: Header;
  body: string;
}

/**
 * The fields of a YAML header. Many published ones are no valid YAML, as with `description: Use when: ...`, and other
 * agents accept them. So each field is parsed alone, and one that YAML refuses is taken as it was typed.
 */
export class Header {
  readonly #path: string;
  readonly #fields: Map<string, Field>;
  readonly #asked = new Set<string>();

  constructor(
    path: string,
    fields: Map<string, Field>,
    /** False for a file without `---` lines. */
    readonly present: boolean,
  ) {
    this.#path = path;
    this.#fields = fields;
  }

  /** On one line. Empty if the field is missing. */
  text(name: string): string {
    const field = this.#get(name);
    if (!field) return "";
    const text = typeof field.value === "string" ? field.value : field.lines.join(" ");
    return text.replace(/\s+/g, " ").trim();
  }

  /** From a YAML list, the keys of a map that are not `false`, or words apart by commas or spaces. */
  list(name: string): string[] | undefined {
    const value = this.#get(name)?.value;
    if (Array.isArray(value)) return value.flatMap((item) => splitList(String(item)));
    if (typeof value === "object" && value !== null) {
      return Object.entries(value).map(([key, wanted]) => (NO.test(String(wanted)) ? `!${key}` : key));
    }
    const text = this.text(name);
    return text ? splitList(text.replace(/^\[|\]$/g, "")) : undefined;
  }

  flag(name: string): boolean | undefined {
    const text = this.text(name);
    if (YES.test(text) || NO.test(text)) return YES.test(text);
    if (!text) return undefined;
    throw this.problem(`"${name}" must be true or false.`, name);
  }

  /** An error that names the file, and the line of a field if one is given. */
  problem(cause: string, name = ""): AgentError {
    return problemAt(this.#path, this.#fields.get(keyOf(name))?.line ?? 1, cause);
  }

  /** The fields that nothing has asked for. */
  unused(): string[] {
    return [...this.#fields].flatMap(([key, { name }]) => (this.#asked.has(key) ? [] : name));
  }

  #get(name: string): Field | undefined {
    this.#asked.add(keyOf(name));
    const field = this.#fields.get(keyOf(name));
    if (field?.problem) throw field.problem;
    return field;
  }
}

/** Undefined if there is no such file. With `within`, a link that leads out of that folder is refused. */
export async function readMarkdown(path: string, within?: string): Promise<MarkdownFile | undefined> {
  const text = readConfigText(path, within);
  if (text === undefined) return undefined;
  checkEncoding(path, text);
  const lines = text.split("\n");
  const start = lines.findIndex((line) => line.trim());
  if (lines[start]?.trim() !== "---") return { header: new Header(path, new Map(), false), body: text.trim() };
  const indent = lines[start].search(/\S/);
  const end = lines.findIndex((line, index) => index > start && line.trim() === "---" && line.search(/\S/) <= indent);
  if (end < 0) throw problemAt(path, start + 1, 'the header has no end. Close it with a line "---".');
  // Text that was copied from a web page has no-break spaces, which YAML does not take for spaces.
  const header = lines.slice(start + 1, end).map((line) => line.replaceAll("\u00a0", " "));
  if (header.join("\n").length > MAX_HEADER_LENGTH) {
    throw problemAt(path, start + 1, `the header is over ${MAX_HEADER_LENGTH} characters. Move text below it.`);
  }
  const fields = splitFields(path, header, start + 2);
  for (const field of fields.values()) field.value = await parseValue(field.lines);
  const body = lines.slice(end + 1).join("\n");
  return { header: new Header(path, fields, true), body: body.trim() };
}

/** What stands in for a missing description. */
export function firstLine(body: string): string {
  return (/^.*[\p{L}\p{N}].*$/mu.exec(body.slice(0, 2000))?.[0] ?? "").replace(/^[\s#]+/, "").trim();
}

function splitFields(path: string, lines: string[], firstNumber: number): Map<string, Field> {
  const fields = new Map<string, Field>();
  let indent: number | undefined;
  let current: Field | undefined;
  for (const [index, whole] of lines.entries()) {
    const number = firstNumber + index;
    const isBlank = /^\s*(#|$)/.test(whole);
    if (whole.startsWith("#") || (isBlank && !current)) continue;
    indent ??= whole.search(/\S/);
    const line = whole.slice(0, indent).trim() ? whole : whole.slice(indent);
    const [, name, rest = ""] = FIELD.exec(line) ?? [];
    if (name !== undefined) {
      const earlier = fields.get(keyOf(name));
      current = { name, line: number, lines: [rest.trim()] };
      if (earlier) current.problem = problemAt(path, number, `"${name}" is given twice. Keep one.`);
      fields.set(keyOf(name), current);
      continue;
    }
    const stray = (): AgentError => problemAt(path, number, 'this is no field. Write it as "name: value".');
    if (!current) throw stray();
    // A description often runs on over lines that are not indented.
    if (/^[^\s\]}-]/.test(line) && keyOf(current.name) !== "description") current.problem ??= stray();
    current.lines.push(line);
  }
  return fields;
}

/** Most values are plain words, which need no parser. */
async function parseValue([first = "", ...more]: string[]): Promise<unknown> {
  if (!more.join("").trim() && !/^["'[{|>]/.test(first)) return first.replace(/(^|\s)#\s.*/, "");
  // It is CommonJS, so once bundled it has no named exports.
  const { parseDocument } = (await import("yaml")).default;
  const lines = more.map((line) => line.replace(/^\t+/, (tabs) => "  ".repeat(tabs.length)));
  const document = parseDocument([`value: ${first}`, ...lines].join("\n"), { schema: "failsafe" });
  if (document.errors.length > 0) return undefined;
  try {
    return document.toJS().value;
  } catch {
    // It refers to an anchor in another field.
    return undefined;
  }
}

/** Commas and spaces inside brackets belong to their item, as in `Bash(git add:*)` and `*.{ts,tsx}`. */
function splitList(text: string): string[] {
  return text.replace(/["'“”‘’]/g, "").match(/(?:\([^()]*\)|\{[^{}]*\}|[^\s,，;])+/g) ?? [];
}

function keyOf(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

function problemAt(path: string, line: number, cause: string): AgentError {
  return new AgentError("bad_config", `${path}, line ${line}: ${cause}`);
}
