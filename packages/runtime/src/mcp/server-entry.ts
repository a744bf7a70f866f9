import { AgentError } from "@zq/core";
import type { McpServerConfig } from "@zq/mcp";
import type { ConfigValue } from "../config/config-value.js";
import type { TrustItem } from "../config/trust.js";

export const MCP_FILE = ".agent/mcp.json";
/** Other agents write `type`, `transport` and `description`, which are not needed here. */
export const SERVER_KEYS: readonly string[] = [
  ...["command", "args", "env", "url", "headers", "oauth", "timeoutSeconds", "disabled", "enabled"],
  ...["type", "transport", "description"],
];
const NAME = /^[\w.-]{1,40}$/;
const NAME_RULE = "must have 1 to 40 letters, digits, dots, dashes or underscores";

/** One server of the file, with its variables still unexpanded. */
export interface ServerEntry {
  name: string;
  config: McpServerConfig;
  enabled: boolean;
  item: TrustItem;
}

export function checkServerName(name: string): void {
  if (!NAME.test(name)) throw new AgentError("invalid_name", `The name of an MCP server ${NAME_RULE}.`);
}

export function readServerEntry(name: string, value: ConfigValue): ServerEntry {
  if (!NAME.test(name)) throw value.problem(`${NAME_RULE}. Rename it.`);
  const config: McpServerConfig = JSON.parse(
    JSON.stringify({ ...readTransport(value), timeoutSeconds: value.get("timeoutSeconds").number(1, 3600) }),
  );
  const enabled = value.get("enabled").boolean() ?? !value.get("disabled").boolean();
  const extras = Object.entries(("url" in config ? config.headers : config.env) ?? {}).map((pair) => pair.join("="));
  const summary = [targetOf(config), ...extras].join("  ");
  return { name, config, enabled, item: { file: MCP_FILE, name: `server ${name}`, summary, content: config } };
}

export function targetOf(config: McpServerConfig): string {
  if ("url" in config) return config.url;
  return [config.command, ...(config.args ?? [])]
    .map((word) => (/\s|^$/.test(word) ? JSON.stringify(word) : word))
    .join(" ");
}

function readTransport(value: ConfigValue): McpServerConfig {
  const [command, url] = [value.get("command").string(), value.get("url").string()];
  if (command && url) throw value.problem('has both "command" and "url". Keep one.');
  if (command) return { command, args: value.get("args").items().map(word), env: words(value.get("env")) };
  if (!url) throw value.problem('needs a "command" or a "url".');
  if (!/^(https?:\/\/\S|\$\{)/i.test(url)) throw value.get("url").problem("must start with http:// or https://");
  const given = value.get("oauth");
  const oauth = {
    clientId: given.get("clientId").string(),
    clientSecret: given.get("clientSecret").string(),
    clientMetadataUrl: given.get("clientMetadataUrl").string(),
    callbackPort: given.get("callbackPort").number(1, 65535),
  };
  return { url, headers: words(value.get("headers")), oauth: given.missing ? undefined : oauth };
}

/** People write ports and switches without quotes. */
function word(value: ConfigValue): string {
  if (typeof value.raw === "object") throw value.problem("must be text, in double quotes.");
  return String(value.raw);
}

function words(value: ConfigValue): Record<string, string> | undefined {
  const pairs = value.entries().map(([name, item]) => [name.trim(), word(item).trim()]);
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}
