import { Setup } from "../setup/setup.js";
import type { Project } from "./config-file.js";
import { Settings } from "./settings.js";
import { Trust } from "./trust.js";
import { Warnings } from "./warnings.js";

/** What the features of one agent are configured from. */
export interface AgentConfig extends Project {
  readonly workspace: string;
  /** The folder whose trust, settings and memory it shares, if the workspace is a worktree of that. */
  readonly project?: string;
  readonly configDir: string;
  /** Whether this is one tenant of a shared machine. A feature must then run no code of the workspace in this process. */
  readonly isolated: boolean;
  /** Where variables are looked up. Features never read `process.env` themselves. */
  readonly env: NodeJS.ProcessEnv;
  readonly settings: Settings;
  /** What in the workspace waits for the user's agreement, and the way to give it. */
  readonly trust: Trust;
  /** Files and entries that were skipped. An app should show them. */
  readonly warnings: Warnings;
  /** The files of other agents, and what packs and servers add. */
  readonly setup: Setup;
}

/** Reads nothing until a feature looks. */
export function loadConfig(
  workspace: string,
  configDir: string,
  trustPresent?: boolean,
  {
    isolated = false,
    env = isolated ? {} : process.env,
    outsideTurns,
    project,
  }: Partial<Pick<AgentConfig, "isolated" | "env" | "outsideTurns" | "project">> = {},
): AgentConfig {
  const warnings = new Warnings();
  const shared = project ?? workspace;
  const trust = new Trust(shared, configDir, warnings, trustPresent);
  const settings = new Settings(shared, configDir, trust, warnings, { workspace: shared, outsideTurns });
  return {
    workspace,
    project,
    configDir,
    isolated,
    env,
    warnings,
    trust,
    settings,
    setup: new Setup(settings),
    outsideTurns,
  };
}
