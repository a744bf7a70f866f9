import type { Tool } from "@zq/core";
import { isInside } from "@zq/host";
import { createSkillTool } from "@zq/tools-builtin";
import type { AgentConfig } from "../config/load-config.js";
import { touchedPaths } from "../prompt/instruction-places.js";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import { type Skill, SkillReader, Skills } from "./skills.js";

const KEY = "skills";
/** With many skills, their descriptions are shortened to share this many characters. */
const DESCRIPTIONS_LENGTH = 32_000;

/** Shows the model the names and descriptions of skills, and lets it load one and read its folder. */
export async function createSkills(
  config: AgentConfig,
): Promise<{ skills: Skills; reader: SkillReader; tools: Tool[]; extension: RuntimeExtension }> {
  const reader = new SkillReader(config);
  const skills = new Skills(config, reader);
  let all = await skills.list();
  const forModel = (): Skill[] => all.filter(({ userOnly }) => !userOnly);
  const tool = createSkillTool({ list: async () => forModel(), load: (name) => skills.load(name) });
  const extension: RuntimeExtension = {
    async beforeModel(session) {
      for (const folder of touchedPaths(session)) reader.subfolders.add(folder);
      all = await skills.list();
    },
    offers: (offered) => offered !== tool || forModel().length > 0,
    // A folder in the workspace needs no root, and as one it could be swapped for a link that leads out.
    roots: () =>
      all
        .filter(({ folder }) => !isInside(config.workspace, folder))
        .map(({ folder }) => ({ path: folder, writable: false })),
    reminders({ state, hasTool }) {
      const known = forModel();
      if (known.length === 0) return { [KEY]: state.conversation.reminders.has(KEY) ? "There are no skills now." : "" };
      const lines = known.map(
        ({ name, description }) => `- ${name}: ${description.slice(0, DESCRIPTIONS_LENGTH / known.length)}`,
      );
      const text = ["Skills. When one fits the task, first load it with the skill tool:", ...lines].join("\n");
      return { [KEY]: hasTool(tool.name) ? text : "" };
    },
  };
  return { skills, reader, tools: [tool], extension };
}
