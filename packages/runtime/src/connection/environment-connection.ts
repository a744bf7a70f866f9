import { join } from "node:path";
import { AgentError, errorMessage } from "@zq/core";
import { readEnvFile } from "../config/read-env-file.js";
import { type Connection, cleanConnection } from "./connection.js";

/** In the order in which they count. */
const PREFIXES = ["OPENAI", "ANTHROPIC"] as const;
const KEY_NAMES = ["OPENAI_API_KEY", "ANTHROPIC_API_KEY", "ANTHROPIC_AUTH_TOKEN"];

type Prefix = (typeof PREFIXES)[number];

export interface EnvironmentConnection {
  source?: "environment" | ".env";
  connection?: Connection;
  /** Why the variables cannot be used. */
  problem?: AgentError;
  /** The keys of both sources, used or not. */
  keys: string[];
  warning?: string;
}

/**
 * The connection of the environment, or else of the workspace's `.env`. A key goes only to its own source's URL.
 * It is read once, so that a file which the agent writes cannot redirect the session.
 */
export function environmentConnection(workspace: string, env: NodeJS.ProcessEnv): EnvironmentConnection {
  const path = join(workspace, ".env");
  let file: NodeJS.ProcessEnv = {};
  let problem: AgentError | undefined;
  try {
    file = readEnvFile(path);
  } catch (error) {
    problem = new AgentError("bad_config", errorMessage(error));
  }
  const keys = [env, file].flatMap((source) => KEY_NAMES.flatMap((name) => source[name]?.trim() || []));
  for (const prefix of PREFIXES) {
    const found = connectionOf(prefix, variables(prefix, env), variables(prefix, file), path);
    if (found) return { keys, ...found };
  }
  return { keys, problem };
}

function connectionOf(
  prefix: Prefix,
  own: Connection,
  file: Connection,
  path: string,
): Omit<EnvironmentConnection, "keys"> | undefined {
  const source = own.apiKey || own.baseURL ? "environment" : ".env";
  const { apiKey, baseURL } = source === ".env" ? file : own;
  if (!apiKey && !baseURL) return undefined;
  // A model that is named beside another base URL belongs to that one.
  const elsewhere = file.baseURL !== undefined && file.baseURL !== baseURL;
  const model = own.model ?? (elsewhere ? undefined : file.model);
  const warning =
    elsewhere && !baseURL
      ? `${prefix}_BASE_URL in ${path} is not used, because the key comes from the environment. Set both in one place.`
      : undefined;
  const protocol = prefix === "ANTHROPIC" ? "anthropic" : undefined;
  try {
    return { source, warning, connection: cleanConnection({ protocol, apiKey, baseURL, model }) };
  } catch (error) {
    const where = source === ".env" ? path : "the environment";
    const text = `${prefix}_${variableAtFault(error)} in ${where}: ${errorMessage(error)}`;
    return { problem: new AgentError("bad_config", text) };
  }
}

function variableAtFault(error: unknown): string {
  if (AgentError.is(error, "invalid_url")) return "BASE_URL";
  return AgentError.is(error, "invalid_key") ? "API_KEY" : "MODEL";
}

function variables(prefix: Prefix, source: NodeJS.ProcessEnv): Connection {
  const read = (name: string): string | undefined => source[`${prefix}_${name}`]?.trim() || undefined;
  const baseURL = read("BASE_URL");
  // Other vendors' guides for Claude Code put their key there.
  const token = prefix === "ANTHROPIC" && baseURL ? read("AUTH_TOKEN") : undefined;
  return { apiKey: token ?? read("API_KEY"), baseURL, model: read("MODEL") };
}
