import type { Tool } from "@zq/core";
import { isInside } from "@zq/host";
import { createSkillTool } from "@zq/tools-builtin";
import type { AgentConfig } from "../config/load-config.js";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import { Skills } from "./skills.js";

const KEY = "skills";
/** With many skills, their descriptions are shortened to share this many characters. */
const DESCRIPTIONS_LENGTH = 32_000;

/** Shows the model the names and descriptions of skills, and lets it load one and read its folder. */
export async function createSkills(
  config: AgentConfig,
): Promise<{ skills: Skills; tools: Tool[]; extension: RuntimeExtension }> {
  const skills = new Skills(config);
  const tool = createSkillTool(skills);
  let known = await skills.list();
  const extension: RuntimeExtension = {
    async beforeModel() {
      known = await skills.list();
    },
    offers: (offered) => offered !== tool || known.length > 0,
    // A folder in the workspace needs no root, and as one it could be swapped for a link that leads out.
    roots: () =>
      known
        .filter(({ folder }) => !isInside(config.workspace, folder))
        .map(({ folder }) => ({ path: folder, writable: false })),
    reminders({ state, hasTool }) {
      if (known.length === 0) return { [KEY]: state.conversation.reminders.has(KEY) ? "There are no skills now." : "" };
      const lines = known.map(
        ({ name, description }) => `- ${name}: ${description.slice(0, DESCRIPTIONS_LENGTH / known.length)}`,
      );
      const text = ["Skills. When one fits the task, first load it with the skill tool:", ...lines].join("\n");
      return { [KEY]: hasTool(tool.name) ? text : "" };
    },
  };
  return { skills, tools: [tool], extension };
}
