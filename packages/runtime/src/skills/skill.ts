import type { SettingsScope } from "../config/settings.js";

export interface Skill {
  name: string;
  description: string;
  /** The real path of the folder that holds its `SKILL.md`. */
  folder: string;
  source: SettingsScope;
  /** `disable-model-invocation`: the model is not told of it, and only the user runs it, as a command. */
  userOnly?: boolean;
}

/** All that a `SKILL.md` says. */
export interface ReadSkill {
  skill: Skill;
  body: string;
  /** What may follow a slash to run it. */
  commandNames: string[];
  argumentHint?: string;
  argumentNames?: string[];
  /** The fields of its header that have no effect. */
  unused?: string[];
}
