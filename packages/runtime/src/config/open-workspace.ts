import { realpathSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { AgentError } from "@zq/core";
import { isInside } from "@zq/host";
import type { AgentConfig } from "./load-config.js";
import { readEnvFile } from "./read-env-file.js";

/**
 * The config of the workspace: `given`, or `WORKSPACE` from the environment or from the `.env` of `cwd`, or `cwd`.
 * That file may have come with a clone, so it needs trust to name a folder outside its own.
 */
export function openWorkspace(
  given: string | undefined,
  cwd: string,
  env: NodeJS.ProcessEnv,
  load: (workspace: string) => AgentConfig,
): AgentConfig {
  const chosen = given ?? (env.WORKSPACE?.trim() || undefined);
  if (chosen !== undefined) return load(realFolder(resolve(cwd, chosen)));
  const here = realFolder(cwd);
  const named = realFolder(resolve(here, readEnvFile(join(here, ".env")).WORKSPACE || "."));
  if (isInside(here, named)) return load(named);

  const config = load(here);
  const item = { file: ".env", name: "WORKSPACE", summary: `work in ${named}, from the next start`, content: named };
  config.trust.register(() => [item]);
  return config.trust.admits(item) ? load(named) : config;
}

function realFolder(path: string): string {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(path);
  throw new AgentError("bad_config", `The workspace ${path} is not a folder. Check --cwd and WORKSPACE.`);
}
