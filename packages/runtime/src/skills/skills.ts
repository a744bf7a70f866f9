import type { LoadedSkill, SkillSource } from "@zq/tools-builtin";
import type { AgentConfig } from "../config/load-config.js";
import type { FileSet } from "../setup/file-set.js";
import { placesOf } from "../setup/places.js";
import type { ReadSkill, Skill } from "./skill.js";

export type { Skill };

/** Reads the skills as the folders are now. The first of a name wins. */
export class SkillReader {
  /** Subfolders of the workspace that a session has worked in. Their skills count too. */
  readonly subfolders = new Set<string>();
  readonly #config: AgentConfig;
  #files: FileSet<ReadSkill> | undefined;

  constructor(config: AgentConfig) {
    this.#config = config;
    config.setup.found.add(async () => {
      await this.read();
      return this.#files?.found() ?? [];
    });
  }

  async read(): Promise<ReadSkill[]> {
    const places = await placesOf(this.#config, "skills", [...this.subfolders]);
    if (places.length > 0) this.#files ??= (await import("./read-skill.js")).skillFiles(this.#config.warnings);
    const all = (await this.#files?.list(places)) ?? [];
    const byName = new Map(all.toReversed().map((read) => [read.skill.name.toLowerCase(), read]));
    return [...byName.values()].sort((a, b) => (a.skill.name < b.skill.name ? -1 : 1));
  }
}

/** The skills of the project and of the user. The nearest of a name wins. */
export class Skills implements SkillSource {
  readonly #reader: SkillReader;
  readonly #workspace: string;

  constructor(config: AgentConfig, reader: SkillReader = new SkillReader(config)) {
    this.#reader = reader;
    this.#workspace = config.workspace;
  }

  /** By name, as the folders are now. A skill that cannot be read becomes a warning. */
  async list(): Promise<Skill[]> {
    return (await this.#reader.read()).map(({ skill }) => skill);
  }

  /** The instructions of a skill that the model may load. Letter case does not matter. */
  async load(name: string): Promise<LoadedSkill | undefined> {
    const wanted = name.trim().toLowerCase();
    const found = (await this.#reader.read()).find(({ skill }) => skill.name.toLowerCase() === wanted);
    if (!found || found.skill.userOnly) return undefined;
    const { folder } = found.skill;
    const { fillFolders } = await import("../commands/expand-template.js");
    return { body: fillFolders(found.body, { workspace: this.#workspace, folder }), folder };
  }
}
