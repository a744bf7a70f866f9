import type { OpenSessionOptions } from "@zq/runtime";
import type { Chat } from "../chat/chat.js";
import { dateTime } from "../text/figures.js";
import { dim, oneLine, table } from "../text/rich-text.js";
import type { SlashCommand } from "./slash-command.js";

const MAX_LISTED = 500;

export const sessionsCommand: SlashCommand = {
  name: "sessions",
  aliases: ["resume"],
  forms: ["", "<id>"],
  needsRest: true,
  run: (chat, given) => resumeSession(chat, given),
};

/** Takes up the session with this id, or one that the user picks. */
export async function resumeSession(chat: Chat, given: string, settings: OpenSessionOptions = {}): Promise<void> {
  const { agent, session, ui, t } = chat;
  const items = (given ? [] : await agent.listSessions(MAX_LISTED)).map(({ id, title, updatedAt }) => ({
    label: oneLine(title, 50),
    detail: `${dateTime(updatedAt)}  ${id}${id === session.id ? `  ${t.session.current}` : ""}`,
    value: id,
  }));
  if (!given && items.length === 0) return ui.print(t.session.noneSaved);
  const [id] = given ? [given] : await ui.pick({ title: t.session.pick, items });
  if (id !== session.id) await chat.open({ ...settings, ...(chat.options.ephemeral ? { forkOf: id } : { id }) });
  ui.print(dim(t.session.resumed(id)));
  chat.session.resume();
}

export const historyCommand: SlashCommand = {
  name: "history",
  async run({ view, ui, t }) {
    const said = view.items.flatMap((item) => (item.type === "user" ? oneLine(item.text) : []));
    ui.print(said.length === 0 && t.session.nothingSaid, ...table(said.map((text, at) => [dim(`${at + 1}.`), text])));
  },
};

export const clearCommand: SlashCommand = {
  name: "clear",
  aliases: ["reset", "new"],
  needsRest: true,
  async run(chat) {
    const { mode, model, connection, effort, sandbox, allow, deny } = chat.settings;
    await chat.open({
      mode,
      model,
      connection,
      effort,
      sandbox,
      allow,
      deny,
      agent: chat.agent.agents.current(chat.settings).name,
    });
    chat.ui.print(chat.options.ephemeral ? chat.t.session.discarded : chat.t.session.cleared);
  },
};

export const quitCommand: SlashCommand = {
  name: "quit",
  aliases: ["exit"],
  run(chat) {
    chat.ended = true;
  },
};
