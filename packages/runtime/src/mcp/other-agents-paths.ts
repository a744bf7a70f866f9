import { join } from "node:path";
import type { AgentConfig } from "../config/load-config.js";

/** The files in which Claude Code and Codex list servers, and those in which Claude Code switches some off. */
export interface OtherAgentsPaths {
  claudeProject: string;
  codexProject: string;
  claudeUser?: string;
  codexUser?: string;
  claudeUserSettings?: string;
}

export function otherAgentsPaths({ workspace, env, isolated }: AgentConfig): OtherAgentsPaths {
  const project = { claudeProject: join(workspace, ".mcp.json"), codexProject: join(workspace, ".codex/config.toml") };
  if (isolated) return project;
  const home = env.HOME || env.USERPROFILE;
  const locate = (folder: string | undefined, inHome: string, name: string): string | undefined =>
    folder ? join(folder, name) : home && join(home, inHome, name);
  return {
    ...project,
    claudeUser: locate(env.CLAUDE_CONFIG_DIR, "", ".claude.json"),
    codexUser: locate(env.CODEX_HOME, ".codex", "config.toml"),
    claudeUserSettings: locate(env.CLAUDE_CONFIG_DIR, ".claude", "settings.json"),
  };
}
