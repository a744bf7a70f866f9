import { dirname, join } from "node:path";
import type { AgentConfig } from "../config/load-config.js";
import { otherHomes } from "../setup/places.js";

/** The files in which other agents and editors list servers, and those in which Claude Code switches some off. */
export interface OtherAgentsPaths {
  claudeProject: string;
  codexProject: string;
  cursorProject: string;
  vsCodeProject: string;
  claudeUser?: string;
  codexUser?: string;
  claudeUserSettings?: string;
}

export function otherAgentsPaths(agent: AgentConfig): OtherAgentsPaths {
  const { claude, codex } = otherHomes(agent);
  return {
    claudeProject: join(agent.workspace, ".mcp.json"),
    codexProject: join(agent.workspace, ".codex/config.toml"),
    cursorProject: join(agent.workspace, ".cursor/mcp.json"),
    vsCodeProject: join(agent.workspace, ".vscode/mcp.json"),
    claudeUser: claude && join(agent.env.CLAUDE_CONFIG_DIR ? claude : dirname(claude), ".claude.json"),
    codexUser: codex && join(codex, "config.toml"),
    claudeUserSettings: claude && join(claude, "settings.json"),
  };
}
