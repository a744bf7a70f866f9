import { AgentError } from "@zq/core";
import { parse, TomlError } from "smol-toml";
import { ConfigValue } from "../config/config-value.js";
import type { JsonPath } from "../config/json-file.js";
import { checkEncoding, readConfigText } from "../config/read-config-text.js";

/** What is easily pasted or typed in, and hard to spot. */
const SLIPS: [line: RegExp, advice: string][] = [
  [/^```/, "Remove the Markdown fence."],
  [/[‘’“”]/, 'Use straight double quotes (").'],
  [/[\u00a0\u3000]/, "Replace the no-break or wide space with a plain one."],
  [/"[a-z]:\\[^\\]/i, "Put a Windows path in single quotes."],
];

/** Codex's `config.toml`. It counts as empty unless it speaks of servers, so a fault elsewhere in it stays Codex's. */
export function readCodexConfig(path: string, within?: string): ConfigValue {
  const text = readConfigText(path, within) ?? "";
  const errorAt = (line: number, message: string): AgentError =>
    new AgentError("bad_config", `${path}, line ${line}: ${message}`);
  try {
    const value = /mcp.?servers/i.test(text) ? parse(text, { integersAsBigInt: "asNeeded" }) : {};
    const problem = (at: JsonPath, message: string): AgentError => errorAt(lineOf(text, at), message);
    const root = new ConfigValue({ value, problem });
    // A garbled comment does no harm.
    if (text.replace(/#.*/g, "").includes("\uFFFD")) checkEncoding(path, text);
    return root;
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const cause = error.message.split("\n")[0]?.replace("Invalid TOML document: ", "");
    const advice = SLIPS.find(([slip]) => slip.test(text.split("\n")[error.line - 1] ?? ""))?.[1];
    throw errorAt(error.line, `this is not valid TOML (${cause}). ${advice ?? "Correct that line."}`);
  }
}

/** The parser keeps no positions. Each key of a path stands on the line of the key before it, or below. */
function lineOf(text: string, at: JsonPath): number {
  const keysByLine = text.split("\n").map((line) => {
    const [head = ""] = line.split(/[=#]/, 1);
    return head.match(/"[^"]*"|'[^']*'|[\w-]+/g)?.map((key) => key.replace(/^["']|["']$/g, "")) ?? [];
  });
  let line = 0;
  for (const key of at) {
    const found = keysByLine.findIndex((keys, index) => index >= line && keys.includes(String(key)));
    if (found === -1) break;
    line = found;
  }
  return line + 1;
}
