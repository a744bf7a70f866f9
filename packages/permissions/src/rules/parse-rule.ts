import { AgentError, globAlternatives } from "@zq/core";

const MAX_RULE_LENGTH = 1000;
const WORD = /(?:[^\s'"\\]|\\.|'[^']*'|"[^"]*")+/g;

/** Each rule is a command prefix of whole words, `tool:<name>` or `path:<glob>`. */
export interface Rules {
  allow: readonly string[];
  deny: readonly string[];
}

export type Rule = { text: string } & (
  | { kind: "command"; words: string[] }
  | { kind: "tool"; name: string }
  | { kind: "path"; glob: string }
);

/** Throws an `AgentError` that says what is wrong, if the text is no rule. */
export function checkRule(text: string): void {
  parseRule(text);
}

export function parseRule(given: string): Rule {
  const text = given.trim();
  const refuse = (cause: string): never => {
    throw new AgentError("invalid_rule", `The rule ${JSON.stringify(text.slice(0, 80))} ${cause}`);
  };
  if (!text) refuse("is empty. Give a command, tool:<name> or path:<glob>.");
  if (text.length > MAX_RULE_LENGTH) refuse(`is over ${MAX_RULE_LENGTH} characters. Shorten it.`);
  if (/[^\P{Cc}\t]/u.test(text)) refuse("holds a line break or a control character. Remove it.");

  const [, prefix, rest = ""] = /^(tool|path)\s*:\s*(.*)$/is.exec(text) ?? [];
  if (prefix?.toLowerCase() === "tool") {
    if (!/^[\w.*-]+$/.test(rest)) refuse("must name one tool, as in tool:write_file or tool:mcp__github__*.");
    return { text, kind: "tool", name: rest };
  }
  if (prefix) {
    const glob = rest.replace(/^(["'])(.*)\1$/, "$2");
    if (!glob || glob.startsWith("!")) refuse("must give the paths that it covers, as in path:src/**.");
    globAlternatives(glob);
    return { text, kind: "path", glob };
  }

  if (text.replace(WORD, "").trim()) refuse("has an unclosed quote. Close it.");
  const bare = text.replace(/\\.|'[^']*'|"[^"]*"/g, "_");
  if (/^\w+\(.*\)$|^\w+:/.test(bare)) refuse("is of an unknown form. Give a command, tool:<name> or path:<glob>.");
  if (/[|&;<>()`$\n]|^\w+=/.test(bare)) refuse("holds shell syntax. Give each command a rule of plain words.");
  if (/[‘’“”–—]/.test(bare)) refuse("has a curly quote or a long dash. Type it as in a terminal.");
  if (bare.includes("*")) refuse("has a *. Leave it out: a rule covers every command that starts with its words.");
  const unquote = (word: string): string => word.replace(/\\(.)|'([^']*)'|"([^"]*)"/g, "$1$2$3");
  return { text, kind: "command", words: (text.match(WORD) ?? []).map(unquote) };
}
