import { dollars, percent } from "../text/figures.js";
import { dim, table } from "../text/rich-text.js";
import type { SlashCommand } from "./slash-command.js";

export const usageCommand: SlashCommand = {
  name: "usage",
  async run(chat) {
    const { agent, session, ui, t } = chat;
    const { input, output, cacheRead, cost } = chat.view.usage;
    const { model } = agent.connection.require(chat.settings);
    const { tokens, window } = await chat.wait(t.turn.working, () => session.context());
    const count = (value: number): string => value.toLocaleString("en-US");
    const rows = [
      [t.usage.model, model],
      [t.usage.context, window ? `${count(tokens)} / ${count(window)} (${percent(tokens, window)})` : count(tokens)],
      [t.usage.input, count(input)],
      [t.usage.cached, `${count(cacheRead)} (${percent(cacheRead, input)})`],
      [t.usage.output, count(output)],
      [t.usage.cost, cost === undefined ? t.usage.noPrice : dollars(cost)],
    ];
    ui.print(...table(rows.map(([name, value]) => [dim(name), value])));
  },
};
