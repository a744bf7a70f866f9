import { parseEnv } from "node:util";
import { readConfigText } from "./read-config-text.js";

/** The variables of a `.env` file, with names in upper case. They are never put into the process's environment. */
export function readEnvFile(path: string): Record<string, string | undefined> {
  // Node's parser takes a line without "=" as the start of the next name, and keeps the indent of a comment.
  const lines = (readConfigText(path) ?? "").split("\n").map((line) => line.trim().replace(/^export\s+/i, ""));
  const wanted = lines.filter((line) => /^\w+\s*=\s*\S/.test(line));
  const pairs = wanted.flatMap((line) => Object.entries(parseEnv(line.replace(/\s*=\s*/, "="))));
  return Object.fromEntries(pairs.map(([name, value]) => [name.toUpperCase(), value]));
}
