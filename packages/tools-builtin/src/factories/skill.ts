import { AgentError, type Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";

export interface LoadedSkill {
  /** Its instructions. */
  body: string;
  /** Where the files that they name lie. */
  folder?: string;
}

/** Where skills come from. */
export interface SkillSource {
  list(): Promise<{ name: string; description: string }[]>;
  load(name: string): Promise<LoadedSkill | undefined>;
}

/** Makes `skill`, which loads the instructions of a skill. */
export function createSkillTool(skills: SkillSource): Tool {
  return builtinTool<{ name: string }>({
    name: "skill",
    description: "When the task fits a listed skill, load its instructions by name first, then follow them.",
    risk: "read",
    kind: "other",
    traits: { survivesCompaction: true },
    properties: { name: { type: "string" } },
    required: ["name"],
    aliases: { skill: "name" },
    async execute({ name }) {
      const skill = await skills.load(name);
      if (skill) return skill.folder ? `Paths in this skill start from ${skill.folder}\n\n${skill.body}` : skill.body;
      const names = (await skills.list()).map((known) => known.name).join(", ");
      throw new AgentError(
        "unknown_skill",
        `There is no skill "${name}". ${names ? `Use one of: ${names}.` : "There are none."}`,
      );
    },
  });
}
