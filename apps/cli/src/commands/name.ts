import { AgentError } from "@zq/core";
import type { Catalogue } from "../i18n/catalogue.js";
import type { SlashCommand } from "./slash-command.js";

const MAX_LENGTH = 80;

export const nameCommand: SlashCommand = {
  name: "name",
  forms: ["", "<name>"],
  async run(chat, given) {
    const { ui, t } = chat;
    if (given) await chat.update({ title: checkName(given, t) });
    ui.print(chat.view.title ? t.session.named(chat.view.title) : t.session.unnamed);
  },
};

export function checkName(given: string, t: Catalogue): string {
  const name = given.replace(/\s+/g, " ").replace(/^(["'])(.+)\1$/, "$2");
  if (name.length > MAX_LENGTH) throw new AgentError("too_large", t.session.longName(MAX_LENGTH));
  return name;
}
