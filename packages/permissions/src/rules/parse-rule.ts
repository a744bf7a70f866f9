import { AgentError, globAlternatives } from "@zq/core";

const MAX_RULE_LENGTH = 1000;
const WORD = /(?:[^\s'"\\]|\\.|'[^']*'|"[^"]*")+/g;

/** Each rule is a command prefix of whole words, `tool:<name>` or `path:<glob>`. */
export interface Rules {
  allow: readonly string[];
  deny: readonly string[];
  /** Why some deny rules could not be read. While it is set, every side effect is denied. */
  unreadable?: string;
}

export type Rule = { text: string /** A tool of this very name is covered too. */; alsoTool?: string } & (
  | { kind: "command"; words: string[] /** An allowance covers these words and no more. */; exact?: boolean }
  | { kind: "tool"; name: string }
  | { kind: "path"; glob: string /** It speaks of only this kind of access. */; only?: "read" | "write" }
  | { kind: "host"; host: string }
);

/** Other agents' names for the shell, as in `Bash(npm test:*)`. */
const SHELL_NAMES = /^(bash|shell|shelltool|run_shell|run_shell_command|powershell)$/i;
const READ_NAMES = /^(read|glob|grep|read_file)$/i;
const EDIT_NAMES = /^(edit|write|multiedit|notebookedit|write_file)$/i;

/** Bare names of whole tools, as other agents' rules have them. Read as commands, they would match nothing. */
const WHOLE_TOOLS = new Map([
  ["Bash", "tool:run_shell"],
  ["ShellTool", "tool:run_shell"],
  ["run_shell", "tool:run_shell"],
  ["run_shell_command", "tool:run_shell"],
  ["read_file", "tool:read_file"],
  ["write_file", "tool:write_file"],
  ["replace_in_file", "tool:replace_in_file"],
  ["web_fetch", "tool:web_fetch"],
  ["web_search", "tool:web_search"],
  ["WebFetch", "tool:web_fetch"],
  ["WebSearch", "tool:web_search"],
  ["Read", "Read(**)"],
  ["Edit", "Edit(**)"],
  ["Write", "Write(**)"],
]);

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

  const translated = WHOLE_TOOLS.get(text) ?? (/^mcp__[\w*-]+$/.test(text) ? mcpRule(text) : undefined);
  if (translated) return { ...parseRule(translated), text };
  const [, tool = "", inner = ""] = /^(\w+)\s*\(\s*(.*?)\s*\)$/.exec(text) ?? [];
  if (SHELL_NAMES.test(tool)) {
    if (inner === "*" || inner === "") return { text, kind: "tool", name: "run_shell" };
    // Only Claude Code's form has rules for one exact command.
    return { ...commandRule(text, inner, refuse), exact: /^bash$/i.test(tool) && !inner.endsWith("*") };
  }
  if (READ_NAMES.test(tool) || EDIT_NAMES.test(tool)) {
    // There, one leading slash is the project and two are the root.
    const glob = inner.startsWith("//") ? inner.slice(1) : inner.replace(/^\/(.*)/, "{./,/}$1");
    return { ...pathRule(text, glob, refuse), only: READ_NAMES.test(tool) ? "read" : "write" };
  }
  const host = /^webfetch$/i.test(tool) ? /^domain:\s*([\w.*-]+)$/i.exec(inner)?.[1] : undefined;
  if (host) return { text, kind: "host", host };

  const [, prefix, rest = ""] = /^(tool|path)\s*:\s*(.*)$/is.exec(text) ?? [];
  if (prefix?.toLowerCase() === "tool") {
    if (!/^[\w.*-]+$/.test(rest)) refuse("must name one tool, as in tool:write_file or tool:mcp__github__*.");
    const ours = WHOLE_TOOLS.get(/^bash$/i.test(rest) ? "Bash" : rest);
    if (ours && ours !== `tool:${rest}`) return { ...parseRule(ours), text, alsoTool: rest };
    return { text, kind: "tool", name: rest };
  }
  return prefix ? pathRule(text, rest, refuse) : commandRule(text, text, refuse);
}

/** `mcp__server` stands for all of that server's tools. */
function mcpRule(name: string): string {
  return name.split("__").length === 2 && !name.includes("*") ? `tool:${name}__*` : `tool:${name}`;
}

function pathRule(text: string, given: string, refuse: (cause: string) => never): Rule & { kind: "path" } {
  const glob = given.replace(/^(["'])(.*)\1$/, "$2");
  if (!glob || glob.startsWith("!")) refuse("must give the paths that it covers, as in path:src/**.");
  globAlternatives(glob);
  return { text, kind: "path", glob };
}

function commandRule(text: string, given: string, refuse: (cause: string) => never): Rule & { kind: "command" } {
  // Other agents mark a prefix with a star at its end.
  const command = given.replace(/(?<=\S)(:\*|\s+\*)$/, "");
  if (command.replace(WORD, "").trim()) refuse("has an unclosed quote. Close it.");
  const bare = command.replace(/\\.|'[^']*'|"[^"]*"/g, "_");
  if (/^\w+\(.*\)$|^\w+:/.test(bare)) refuse("is of an unknown form. Give a command, tool:<name> or path:<glob>.");
  if (/[|&;<>()`$\n]|^\w+=/.test(bare)) refuse("holds shell syntax. Give each command a rule of plain words.");
  if (/[‘’“”–—]/.test(bare)) refuse("has a curly quote or a long dash. Type it as in a terminal.");
  if (bare.includes("*")) refuse("has a *. Leave it out: a rule covers every command that starts with its words.");
  const unquote = (word: string): string => word.replace(/\\(.)|'([^']*)'|"([^"]*)"/g, "$1$2$3");
  return { text, kind: "command", words: (command.match(WORD) ?? []).map(unquote) };
}
