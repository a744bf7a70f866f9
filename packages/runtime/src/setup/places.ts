import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { AgentConfig } from "../config/load-config.js";
import type { SettingsScope } from "../config/settings.js";
import { projectFolders } from "../prompt/project-folders.js";

/** A file or folder that a user or a project brings. */
export interface Place {
  path: string;
  source: SettingsScope;
  /** The folder that links must stay in. */
  within?: string;
  /** Whether it belongs to another agent. */
  foreign?: boolean;
}

export const OTHER_AGENTS = ["claude", "codex", "pi"] as const;

export type OtherAgent = (typeof OTHER_AGENTS)[number];

/** For each agent that has such a thing, its names inside that agent's folder. */
export type NamesByAgent = Partial<Record<OtherAgent, string[]>>;

/** The user's folders of the other agents. There are none for a tenant, or with `otherAgents` off. */
export function otherHomes(config: AgentConfig): Partial<Record<OtherAgent, string>> {
  return config.setup.readsOtherAgents ? homesOf(config) : {};
}

function homesOf({ env, isolated }: AgentConfig): Partial<Record<OtherAgent, string>> {
  if (isolated) return {};
  const home = env.HOME || env.USERPROFILE;
  return {
    claude: env.CLAUDE_CONFIG_DIR || (home && join(home, ".claude")),
    codex: env.CODEX_HOME || (home && join(home, ".codex")),
    pi: env.PI_CODING_AGENT_DIR || (home && join(home, ".pi", "agent")),
  };
}

/** What exists of these names in the other agents' folders: the project's, the nearest first, then the user's. */
export function foreignPlaces(config: AgentConfig, names: NamesByAgent, below: string[] = []): Place[] {
  const homes = homesOf(config);
  const folders = projectFolders(config);
  const places: Place[] = [];
  const look = (agent: OtherAgent, folder: string | undefined, place: Omit<Place, "path">): void => {
    if (!folder || !names[agent] || !existsSync(folder)) return;
    for (const name of names[agent]) places.push({ ...place, path: join(folder, name), foreign: true });
  };
  for (const folder of [...folders.toReversed(), ...below]) {
    for (const agent of OTHER_AGENTS) {
      const own = join(folder, `.${agent}`);
      // In the home folder, these are the user's and not a project's.
      if (own !== homes[agent]) look(agent, own, { source: "project", within: folders[0] });
    }
  }
  for (const agent of OTHER_AGENTS) look(agent, homes[agent], { source: "user" });
  const found = places.filter(({ path }) => existsSync(path));
  return found.length > 0 && config.setup.readsOtherAgents ? found : [];
}

const FOREIGN_FOLDERS: Record<"skills" | "commands" | "agents", NamesByAgent> = {
  skills: { claude: ["skills"], codex: ["skills"], pi: ["skills"] },
  commands: { claude: ["commands"], codex: ["prompts"], pi: ["prompts"] },
  agents: { claude: ["agents"], codex: ["agents"] },
};

/**
 * The folders that hold skills, commands or agents now, in the order in which they win: the project's, the user's,
 * those of packs. On each level ours come first. `below` are subfolders of the workspace to look in as well.
 */
export async function placesOf(
  config: AgentConfig,
  kind: keyof typeof FOREIGN_FOLDERS,
  below: string[] = [],
): Promise<Place[]> {
  const { workspace, configDir, isolated, env, setup } = config;
  const folders = projectFolders(config);
  const project = [join(workspace, ".agent")];
  const user = [configDir];
  if (kind === "skills") {
    project.push(...[...folders.toReversed(), ...below].map((folder) => join(folder, ".agents")));
    if (!isolated) user.push(join(env.HOME || homedir(), ".agents"));
  }
  const foreign = foreignPlaces(config, FOREIGN_FOLDERS[kind], below);
  const places: Place[] = [
    ...project.map((folder): Place => ({ path: join(folder, kind), source: "project", within: folders[0] })),
    ...foreign.filter(({ source }) => source === "project"),
    ...user.map((folder): Place => ({ path: join(folder, kind), source: "user" })),
    ...foreign.filter(({ source }) => source === "user"),
  ];
  for (const { [kind]: path, source } of await setup.packs.list()) if (path) places.push({ path, source });
  return places.filter(({ path }) => existsSync(path));
}
