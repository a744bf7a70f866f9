import { AgentError } from "@zq/core";
import type { McpServerConfig } from "@zq/mcp";

const REFERENCE = /\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g;
const OURS = /^(OPENAI_API_KEY|ZQ_(SECRET|ADMIN|LOCAL)_KEY)$/i;
const SECRET_NAME = /key|token|secret|passw|auth|credential/i;

/** Names such as `AUTH_TYPE` and `KEY_FILE` are about a secret, and hold none. */
const ABOUT_A_SECRET = /(file|path|dir|url|type|mode|method|scheme|provider|user|name|host|domain|region)$/i;

function namesSecret(name: string): boolean {
  return SECRET_NAME.test(name) && !ABOUT_A_SECRET.test(name);
}

/** Fills in `${NAME}` and `${NAME:-default}`, and picks out the values that look like secrets. */
export function expandVariables(
  config: McpServerConfig,
  lookUp: (name: string) => string | undefined,
): { config: McpServerConfig; secrets: string[] } {
  const secrets: string[] = [];
  const fill = (_: string, name: string, fallback: string | undefined): string => {
    if (OURS.test(name))
      throw new AgentError("bad_config", `${name} is never given to a server. Use another variable.`);
    const value = lookUp(name)?.trim() || fallback;
    if (value === undefined)
      throw new AgentError("bad_config", `The variable ${name} is not set. Set it, then refresh.`);
    if (SECRET_NAME.test(name) && (namesSecret(name) || value.includes("@"))) secrets.push(value);
    return value;
  };
  const expanded: McpServerConfig = JSON.parse(JSON.stringify(config), (_, value: unknown) =>
    typeof value === "string" ? value.replace(REFERENCE, fill) : value,
  );
  if ("url" in expanded && !URL.canParse(expanded.url)) {
    throw new AgentError("bad_config", `Its url is no valid address. Correct it in .agent/mcp.json.`);
  }
  for (const [name, value] of Object.entries(("url" in expanded ? expanded.headers : expanded.env) ?? {})) {
    if (namesSecret(name)) secrets.push(value.replace(/^Bearer\s+/i, ""));
  }
  return { config: expanded, secrets };
}
