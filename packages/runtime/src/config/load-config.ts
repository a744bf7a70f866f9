import { Settings } from "../settings/settings.js";
import { Trust } from "../trust/trust.js";
import { Warnings } from "./warnings.js";

/** What the features of one agent are configured from. */
export interface AgentConfig {
  readonly workspace: string;
  readonly configDir: string;
  readonly settings: Settings;
  /** What in the workspace waits for the user's agreement, and the way to give it. */
  readonly trust: Trust;
  /** Files and entries that were skipped. An app should show them. */
  readonly warnings: Warnings;
}

/** Reads nothing until a feature looks. */
export function loadConfig(workspace: string, configDir: string, trustPresent?: boolean): AgentConfig {
  const warnings = new Warnings();
  const trust = new Trust(workspace, configDir, warnings, trustPresent);
  return { workspace, configDir, warnings, trust, settings: new Settings(workspace, configDir, trust, warnings) };
}
