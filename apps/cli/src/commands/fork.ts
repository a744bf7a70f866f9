import { dim } from "../text/rich-text.js";
import { checkName } from "./name.js";
import type { SlashCommand } from "./slash-command.js";

export const forkCommand: SlashCommand = {
  name: "fork",
  forms: ["[name]"],
  needsRest: true,
  async run(chat, given) {
    const { session, view, ui, t } = chat;
    if (!view.lastStatus) return ui.print(t.session.nothingSaid);
    const title = given ? checkName(given, t) : t.session.forkTitle(view.title);
    await chat.switchTo(await session.fork(), { replays: false });
    await chat.update({ title });
    ui.print(t.session.forked(chat.session.id), !chat.options.ephemeral && dim(t.session.original(session.id)));
  },
};
