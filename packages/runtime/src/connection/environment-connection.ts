import { join } from "node:path";
import { AgentError, errorMessage } from "@zq/core";
import { readEnvFile } from "../config/read-env-file.js";
import { type Connection, cleanConnection } from "./connection.js";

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
  const own = variables(env);
  const keys = [own.apiKey ?? ""];
  const source = own.apiKey || own.baseURL ? "environment" : ".env";
  let file: Connection = {};
  try {
    file = variables(readEnvFile(path));
    keys.push(file.apiKey ?? "");
  } catch (error) {
    if (source === ".env") return { keys, problem: new AgentError("bad_config", errorMessage(error)) };
  }
  const { apiKey, baseURL } = source === ".env" ? file : own;
  if (!apiKey && !baseURL) return { keys };
  // A model that is named beside another base URL belongs to that one.
  const elsewhere = file.baseURL !== undefined && file.baseURL !== baseURL;
  const model = own.model ?? (elsewhere ? undefined : file.model);
  const warning =
    elsewhere && !baseURL
      ? `OPENAI_BASE_URL in ${path} is not used, because the key comes from the environment. Set both in one place.`
      : undefined;
  try {
    return { source, keys, warning, connection: cleanConnection({ apiKey, baseURL, model }) };
  } catch (error) {
    const name = AgentError.is(error, "invalid_url")
      ? "BASE_URL"
      : AgentError.is(error, "invalid_key")
        ? "API_KEY"
        : "MODEL";
    const where = source === ".env" ? path : "the environment";
    return { keys, problem: new AgentError("bad_config", `OPENAI_${name} in ${where}: ${errorMessage(error)}`) };
  }
}

function variables(source: NodeJS.ProcessEnv): Connection {
  return {
    apiKey: source.OPENAI_API_KEY?.trim() || undefined,
    baseURL: source.OPENAI_BASE_URL?.trim() || undefined,
    model: source.OPENAI_MODEL?.trim() || undefined,
  };
}
