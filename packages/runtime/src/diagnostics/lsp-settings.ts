import type { LanguageServerConfig } from "@zq/lsp";
import type { ConfigValue } from "../config/config-value.js";
import type { Warnings } from "../config/warnings.js";

const MAX_SERVERS = 20;

/** The `lsp` section of the settings. Extensions are in lower case, and have their dot. */
export type LspSettings = Record<string, LanguageServerConfig> | false;

/** A server with a fault is skipped with a warning, and the others count. */
export function parseLspSettings(value: ConfigValue, warnings: Warnings): LspSettings {
  if (String(value.raw).trim().toLowerCase() === "false") return false;
  if (typeof value.raw !== "object" || Array.isArray(value.raw)) {
    throw value.problem('must be false, or servers by name: { "go": { "command": "gopls", "extensions": [".go"] } }.');
  }
  const entries = value.entries();
  if (entries.length > MAX_SERVERS) throw value.problem(`has over ${MAX_SERVERS} servers. Keep fewer.`);
  const servers = entries.flatMap(([name, entry]) => {
    const server = warnings.attempt(() => parseServer(entry));
    return server ? [[name.trim(), server] as const] : [];
  });
  return Object.fromEntries(servers);
}

function parseServer(entry: ConfigValue): LanguageServerConfig {
  const [unknown] = entry.unknownKeys(["command", "args", "extensions"]);
  if (unknown) throw unknown;
  const command = entry.get("command").string();
  if (!command) throw entry.problem('needs a "command": the program that starts the server.');
  const extensions = entry.get("extensions").strings();
  if (extensions.length === 0) throw entry.problem('needs "extensions": the files that it checks, such as [".ts"].');
  if (extensions.some((extension) => /[\s,;|{/]/.test(extension))) {
    throw entry.get("extensions").problem('takes one ending an item, such as [".ts", ".tsx"].');
  }
  return {
    command,
    args: entry.get("args").strings(),
    extensions: extensions.map((extension) => extension.toLowerCase().replace(/^\*?\.?/, ".")),
  };
}
