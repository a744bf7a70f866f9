import { realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { AgentError } from "@zq/core";
import { readEnvFile } from "./read-env-file.js";

export interface Connection {
  apiKey?: string;
  baseURL?: string;
  model: string;
}

/** The connection of the environment, or else of the workspace's `.env`. A key goes only to its own source's URL. */
export function resolveConnection(workspace: string, env: NodeJS.ProcessEnv): Connection | undefined {
  const sources = [env, readEnvFile(join(workspace, ".env"))].map((source) => ({
    apiKey: source.OPENAI_API_KEY?.trim() || undefined,
    baseURL: source.OPENAI_BASE_URL?.trim() || undefined,
    model: source.OPENAI_MODEL?.trim() || undefined,
  }));
  const chosen = sources.find(({ apiKey, baseURL }) => apiKey || baseURL);
  if (chosen?.baseURL && !(/^https?:\/\//i.test(chosen.baseURL) && URL.canParse(chosen.baseURL))) {
    throw new AgentError("bad_config", "OPENAI_BASE_URL must be a URL that starts with http:// or https://.");
  }
  return chosen && { ...chosen, model: sources.find(({ model }) => model)?.model ?? "gpt-4o" };
}

/** The real path of the workspace: `given`, or `WORKSPACE` from the environment or `.env`, or `cwd`. */
export function resolveWorkspace(given: string | undefined, cwd: string, env: NodeJS.ProcessEnv): string {
  const path = resolve(cwd, given ?? (env.WORKSPACE?.trim() || readEnvFile(join(cwd, ".env")).WORKSPACE || "."));
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(path);
  throw new AgentError("bad_config", `The workspace ${path} is not a folder. Check --cwd and WORKSPACE.`);
}
