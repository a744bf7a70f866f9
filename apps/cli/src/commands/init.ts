import type { SlashCommand } from "./slash-command.js";

export const initCommand: SlashCommand = {
  name: "init",
  needsRest: true,
  run: (chat) => chat.say(chat.t.init.task),
};
