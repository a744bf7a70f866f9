import { cleanConnection, type ModelList } from "@zq/runtime";
import type { Chat } from "../chat/chat.js";
import { shortCount } from "../text/figures.js";
import { bold } from "../text/rich-text.js";
import { Cancelled } from "../ui/ui.js";
import { type SlashCommand, usageError } from "./slash-command.js";

export const modelCommand: SlashCommand = {
  name: "model",
  forms: ["", "<id>"],
  async run(chat, args) {
    const { agent, ui, t } = chat;
    if (/\s/.test(args)) throw usageError(modelCommand, t);
    let model = args;
    if (!model) {
      const current = agent.connection.require(chat.settings.model).model;
      ui.print([t.model.current, bold(current)]);
      if (!ui.attended) return;
      const { models } = await chat.wait(t.connect.listing, ({ signal }) =>
        agent.connection.listModels(undefined, signal),
      );
      model = await pickModel(chat, models, current);
    }
    await chat.update({ model: cleanConnection({ model }).model });
    ui.print([t.model.current, bold(model)]);
  },
};

/** One of the list, with `first` on top, or any id that the user types. */
export async function pickModel({ ui, t }: Chat, models: ModelList["models"], first?: string): Promise<string> {
  const items = models
    .toSorted((a, b) => Number(b.id === first) - Number(a.id === first))
    .map(({ id, contextWindow }) => ({ label: id, detail: contextWindow ? shortCount(contextWindow) : "", value: id }));
  const [model] =
    items.length > 0
      ? await ui.pick({ title: t.model.pick, items, free: (typed) => typed })
      : [await ui.ask({ title: t.model.type })];
  if (!model) throw new Cancelled("escape");
  return model;
}
