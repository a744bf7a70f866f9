import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { isInside, realOrSame } from "@zq/host";
import type { AgentConfig } from "../config/load-config.js";
import { projectFolders } from "../prompt/project-folders.js";
import { type ServerEntry, targetOf } from "./server-entry.js";

const PACKAGE_RUNNER = /(^|[\s/\\])(npx|npm|pnpx|pnpm|yarn|bunx?)(\.cmd|\.exe)?"?\s/i;
/** With these, a project chooses the code that a package runner starts. */
const RUNNER_FILES = ["package.json", "node_modules", ".npmrc", ".yarnrc.yml", "bunfig.toml"];
const PROJECT_PYTHON = /(^|[\s/\\])(python[\d.]*(\.exe)?"?\s(.*\s)?-[mc]|(uv|poetry|pipenv)(\.exe)?"?\srun)\s/i;
const SCRIPT = /\.([cm]?[jt]s|py|sh|rb|jar)$/;

/** The user's own server needs no trust, unless this workspace has a say in what it runs. */
export function needsTrust({ source, config }: ServerEntry, agent: AgentConfig): boolean {
  if (source.scope === "project") return true;
  // In the home folder, the model can write another agent's file.
  if (source.owner && isInside(agent.workspace, realOrSame(source.file))) return true;
  if ("url" in config || /^~|^\$\{(userHome|HOME)\}/.test(config.cwd ?? "") || isAbsolute(config.cwd ?? ""))
    return false;
  const line = targetOf(config);
  const scripts = (config.args ?? []).filter((word) => SCRIPT.test(word));
  if (/[/\\]/.test(config.command)) scripts.push(config.command);
  const isInWorkspace = (path: string): boolean =>
    /^\$\{(workspace|CLAUDE_PROJECT_DIR)/.test(path) || (!isAbsolute(path) && existsSync(join(agent.workspace, path)));
  if (scripts.some(isInWorkspace)) return true;
  if (PROJECT_PYTHON.test(line)) return !config.args?.includes("--directory");
  const hasRunnerFile = (folder: string): boolean => RUNNER_FILES.some((name) => existsSync(join(folder, name)));
  return PACKAGE_RUNNER.test(line) && projectFolders(agent).some(hasRunnerFile);
}
