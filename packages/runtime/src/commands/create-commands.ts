import type { Extension } from "@zq/core";
import type { AgentConfig } from "../config/load-config.js";
import { placesOf } from "../setup/places.js";
import type { PromptCommand } from "../setup/setup.js";
import type { SkillReader } from "../skills/skills.js";
import type { CommandFiles } from "./command-files.js";

/** The prompts that a message runs by starting with `/name`: Markdown files, skills and the prompts of MCP servers. */
export interface PromptCommands {
  /** By name, as the files are now. */
  list(): Promise<PromptCommand[]>;
  /** The command that `/name` would run. Letter case does not matter. */
  find(name: string): Promise<PromptCommand | undefined>;
}

/** Gives the model the prompt behind a message that starts with the name of a command. */
export function createCommands(
  config: AgentConfig,
  skills: SkillReader,
): { commands: PromptCommands; extension: Extension } {
  let loading: Promise<CommandFiles> | undefined;
  const files = (): Promise<CommandFiles> => {
    loading ??= import("./command-files.js").then(({ CommandFiles }) => new CommandFiles(config, skills));
    return loading;
  };
  const shown = ({ name, description, argumentHint }: PromptCommand): PromptCommand => {
    return { name, description, ...(argumentHint && { argumentHint }) };
  };
  config.setup.found.add(async () => ((await placesOf(config, "commands")).length > 0 ? (await files()).found() : []));
  return {
    commands: {
      list: async () => (await (await files()).list()).map(shown),
      async find(name) {
        const command = await (await files()).find(name);
        return command && shown(command);
      },
    },
    extension: {
      async beforeMessage({ text }, session) {
        const [start, name] = /^\s*\/([^\s/]+)(?=\s|$)/.exec(text) ?? [];
        if (start === undefined || name === undefined) return undefined;
        return (await files()).expand(name, text.slice(start.length).trim(), session);
      },
    },
  };
}
