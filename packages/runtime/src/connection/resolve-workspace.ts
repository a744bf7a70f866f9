import { realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { AgentError } from "@zq/core";
import { readEnvFile } from "./read-env-file.js";

/** The real path of the workspace: `given`, or `WORKSPACE` from the environment or `.env`, or `cwd`. */
export function resolveWorkspace(given: string | undefined, cwd: string, env: NodeJS.ProcessEnv): string {
  const path = resolve(cwd, given ?? (env.WORKSPACE?.trim() || readEnvFile(join(cwd, ".env")).WORKSPACE || "."));
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(path);
  throw new AgentError("bad_config", `The workspace ${path} is not a folder. Check --cwd and WORKSPACE.`);
}
