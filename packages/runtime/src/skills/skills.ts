import { existsSync, readdirSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { AgentError, errorMessage } from "@zq/core";
import type { LoadedSkill, SkillSource } from "@zq/tools-builtin";
import { fileStamp } from "../config/file-stamp.js";
import type { AgentConfig } from "../config/load-config.js";
import { checkWithin } from "../config/read-config-text.js";
import type { SettingsScope } from "../config/settings.js";
import { projectFolders } from "../prompt/project-folders.js";
import { readSkill } from "./read-skill.js";

const MAX_SKILLS = 200;

export interface Skill {
  name: string;
  description: string;
  /** The real path of the folder that holds its `SKILL.md`. */
  folder: string;
  source: SettingsScope;
}

interface Place {
  path: string;
  source: SettingsScope;
  /** The folder that links must stay in. */
  within?: string;
}

/** The skills of the project and of the user. The nearest of a name wins. */
export class Skills implements SkillSource {
  readonly #config: AgentConfig;
  readonly #places: Place[];
  #files = new Map<string, { stamp: string; skill?: Skill; within?: string }>();

  constructor(config: AgentConfig) {
    const { workspace, configDir, isolated, env } = config;
    const folders = projectFolders(config);
    const project = [join(workspace, ".agent"), ...folders.toReversed().map((folder) => join(folder, ".agents"))];
    const user = isolated ? [configDir] : [configDir, join(env.HOME || homedir(), ".agents")];
    this.#config = config;
    this.#places = [
      ...project.map((folder): Place => ({ path: join(folder, "skills"), source: "project", within: folders[0] })),
      ...user.map((folder): Place => ({ path: join(folder, "skills"), source: "user" })),
    ];
  }

  /** By name, as the folders are now. A skill that cannot be read becomes a warning. */
  async list(): Promise<Skill[]> {
    const files = new Map<string, { stamp: string; skill?: Skill; within?: string }>();
    const skills = new Map<string, Skill>();
    for (const place of this.#places) {
      for (const path of this.#skillFiles(place)) {
        const stamp = fileStamp(path);
        const known = this.#files.get(path);
        const skill = known?.stamp === stamp ? known.skill : await this.#read(path, place);
        files.set(path, { stamp, skill, within: place.within });
        if (skill && !skills.has(skill.name.toLowerCase())) skills.set(skill.name.toLowerCase(), skill);
      }
    }
    this.#files = files;
    return [...skills.values()].sort((a, b) => (a.name < b.name ? -1 : 1));
  }

  /** The instructions of a skill. Letter case does not matter. */
  async load(name: string): Promise<LoadedSkill | undefined> {
    const skill = (await this.list()).find((found) => found.name.toLowerCase() === name.trim().toLowerCase());
    const [path, file] = [...this.#files].find(([, known]) => skill && known.skill === skill) ?? [];
    const read = path === undefined ? undefined : await readSkill(path, file?.within);
    return read && { body: read.body, folder: skill?.folder };
  }

  #skillFiles({ path, within }: Place): string[] {
    const { warnings } = this.#config;
    if (!existsSync(path)) return [];
    const names = warnings.attempt(() => {
      try {
        if (within !== undefined) checkWithin(within, path, realpathSync(path));
        return readdirSync(path).filter((name) => !name.startsWith("."));
      } catch (error) {
        if (AgentError.is(error)) throw error;
        const { code } = error as NodeJS.ErrnoException;
        throw new AgentError("bad_config", `Cannot list ${path} (${code}). It must be a folder that you can read.`);
      }
    });
    if (!names) return [];
    if (names.length > MAX_SKILLS) warnings.add(`${path} holds over ${MAX_SKILLS} skills. The rest were skipped.`);
    return names
      .sort()
      .slice(0, MAX_SKILLS)
      .flatMap(
        (name) => ["SKILL.md", "skill.md", "Skill.md"].map((file) => join(path, name, file)).find(existsSync) ?? [],
      );
  }

  async #read(path: string, { source, within }: Place): Promise<Skill | undefined> {
    try {
      const file = await readSkill(path, within);
      const folder = realpathSync(dirname(path));
      // The folder becomes readable, so it must not lead out either.
      if (within !== undefined) checkWithin(within, dirname(path), folder);
      return file && { name: file.name, description: file.description, folder, source };
    } catch (error) {
      this.#config.warnings.add(
        `${AgentError.is(error) ? error.message : `Cannot read ${path}: ${errorMessage(error)}.`} It was skipped.`,
      );
      return undefined;
    }
  }
}
