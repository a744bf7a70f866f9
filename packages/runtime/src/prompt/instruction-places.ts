import { existsSync } from "node:fs";
import { join } from "node:path";
import type { HookContext } from "@zq/core";
import type { AgentConfig } from "../config/load-config.js";
import { otherHomes, type Place } from "../setup/places.js";
import { projectFolders } from "./project-folders.js";

/** Starts the key, in a session's data, of a subfolder or a rule that the model has come upon. */
export const TOUCHED = "touched:";

/** A file of instructions. */
export interface InstructionPlace extends Place {
  /** The file that is read in its place. */
  hiddenBy?: string;
}

/** The subfolders with instructions or skills that the session has worked in, and the rules that its files fit. */
export function touchedPaths({ state }: HookContext): string[] {
  const paths: string[] = [];
  for (const key of state.conversation.data.keys()) if (key.startsWith(TOUCHED)) paths.push(key.slice(TOUCHED.length));
  return paths;
}

/** The files of instructions that exist: the user's, then the project's from its root down, then those of `below`. */
export function instructionPlaces(config: AgentConfig, below: string[] = []): InstructionPlace[] {
  const { claude, codex, pi } = otherHomes(config);
  const folders = projectFolders(config);
  const theirs = [claude && join(claude, "CLAUDE.md"), codex && join(codex, "AGENTS.md"), pi && join(pi, "AGENTS.md")];
  const user = firstWins([
    { path: join(config.configDir, "AGENTS.md"), source: "user" },
    ...theirs.flatMap((path): Place[] => (path ? [{ path, source: "user", foreign: true }] : [])),
  ]);
  const project = [...folders, ...below].flatMap((folder) => instructionsIn(config, folder, folders[0]));
  return [...user, ...project.filter(({ path }) => !user.some((place) => place.path === path))];
}

export function instructionsIn({ setup }: AgentConfig, folder: string, within?: string): InstructionPlace[] {
  const ours: Place = { path: join(folder, "AGENTS.md"), source: "project", within };
  if (!setup.readsOtherAgents) return firstWins([ours]);
  const foreign = (name: string): Place => ({ ...ours, path: join(folder, name), foreign: true });
  const personal = ["CLAUDE.local.md", "AGENTS.override.md"].map(foreign).filter(({ path }) => existsSync(path));
  return [...firstWins([ours, foreign("CLAUDE.md"), foreign(".claude/CLAUDE.md")]), ...personal];
}

function firstWins(places: Place[]): InstructionPlace[] {
  const [first, ...rest] = places.filter(({ path }) => existsSync(path));
  return first ? [first, ...rest.map((place) => ({ ...place, hiddenBy: first.path }))] : [];
}
