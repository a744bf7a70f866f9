import { AgentError } from "@zq/core";
import { accent, bold, dim, table } from "../text/rich-text.js";
import type { SlashCommand } from "./slash-command.js";

export function helpCommand(commands: () => readonly SlashCommand[]): SlashCommand {
  return {
    name: "help",
    aliases: ["?"],
    forms: ["[command]"],
    complete: (_, words) => (words.length === 0 ? commands().map(({ name }) => name) : []),
    run({ ui, t }, args) {
      if (args) {
        const one = commands().find(({ name }) => name === args.replace(/^\//, "").toLowerCase());
        if (!one) throw new AgentError("usage", t.dispatch.unknown(args));
        const { name, forms = [""] } = one;
        return ui.print(t.commands[name], ...forms.map((form) => accent(`  /${name} ${form}`.trimEnd())));
      }
      ui.print(...table(commands().map(({ name }) => [accent(`/${name}`), t.commands[name]])), dim(t.help.more), "");
      const keys = ui.steers ? [...t.help.input, ...t.help.keys] : t.help.input;
      ui.print(...table(keys.map(([key, meaning]) => [bold(key), meaning])));
    },
  };
}
