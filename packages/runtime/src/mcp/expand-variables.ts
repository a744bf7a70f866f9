import { AgentError } from "@zq/core";
import type { McpServerConfig } from "@zq/mcp";

const REFERENCE = /\$\{(?:env:)?(\w+)(?::-([^}]*))?\}/g;
const OURS = /^(OPENAI_API_KEY|ZQ_(SECRET|ADMIN|LOCAL)_KEY)$/i;
const SECRET_NAME = /key|token|secret|passw|auth|credential/i;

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
    if (SECRET_NAME.test(name)) secrets.push(value);
    return value;
  };
  const expanded: McpServerConfig = JSON.parse(JSON.stringify(config), (_, value: unknown) =>
    typeof value === "string" ? value.replace(REFERENCE, fill) : value,
  );
  if ("url" in expanded && !URL.canParse(expanded.url)) {
    throw new AgentError("bad_config", `Its url is no valid address. Correct it in .agent/mcp.json.`);
  }
  for (const [name, value] of Object.entries(("url" in expanded ? expanded.headers : expanded.env) ?? {})) {
    if (SECRET_NAME.test(name) && !/(file|path|dir|url)$/i.test(name)) secrets.push(value.replace(/^Bearer\s+/i, ""));
  }
  return { config: expanded, secrets };
}
