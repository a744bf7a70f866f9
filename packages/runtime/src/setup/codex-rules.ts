import { AgentError } from "@zq/core";
import { type ParseError, parse } from "jsonc-parser";

const EFFECTS = new Map<unknown, "allow" | "ask" | "deny">([
  ["allow", "allow"],
  ["prompt", "ask"],
  ["forbidden", "deny"],
]);
const MAX_ALTERNATIVES = 1000;
const TOKEN = /#.*|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|\w+\s*=|prefix_rule\s*\(|\)/g;

/**
 * The `prefix_rule(...)` calls of one of Codex's `.rules` files, as rules in Claude Code's form. The language is
 * Starlark. A file of plain calls is all that is read, and it turns into JSON token by token.
 */
export function readCodexRules(path: string, text: string): { effect: "allow" | "ask" | "deny"; rule: string }[] {
  const json = text.replace(TOKEN, (token) => {
    if (token.startsWith("#")) return "";
    if (token.startsWith('"')) return token;
    if (token.startsWith("'")) return JSON.stringify(token.slice(1, -1).replace(/\\(.)/g, "$1"));
    if (token.endsWith("=")) return `"${token.slice(0, -1).trim()}":`;
    return token === ")" ? "}," : "{";
  });
  const errors: ParseError[] = [];
  const calls: { pattern?: unknown; decision?: unknown }[] = parse(`[${json}\n]`, errors, { allowTrailingComma: true });
  const problem = (offset: number, cause: string): AgentError =>
    new AgentError("bad_config", `${path}, line ${json.slice(0, offset).split("\n").length}: ${cause}`);
  if (errors[0]) throw problem(errors[0].offset, "only prefix_rule(...) with plain texts and lists is read here.");
  return calls.flatMap(({ pattern, decision = "allow" }) => {
    const effect = EFFECTS.get(decision);
    if (!effect || !Array.isArray(pattern) || pattern.length === 0) {
      const cause = 'a rule needs a pattern, and the decision "allow", "prompt" or "forbidden".';
      throw problem(Math.max(json.indexOf(JSON.stringify(decision)), 0), cause);
    }
    let commands = [""];
    for (const step of pattern) {
      commands = commands.flatMap((start) => [step].flat().map((word) => `${start}${quoted(String(word))} `));
      if (commands.length > MAX_ALTERNATIVES)
        throw problem(0, `a pattern has over ${MAX_ALTERNATIVES} forms. Split it.`);
    }
    return commands.map((command) => ({ effect, rule: `Bash(${command}*)` }));
  });
}

function quoted(word: string): string {
  return /^[\w@%+=,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
