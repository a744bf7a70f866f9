import { AgentError, errorMessage, type ReasoningEffort } from "@zq/core";
import { type ConnectionPreset, cleanConnection, type ModelList } from "@zq/runtime";
import type { Chat } from "../chat/chat.js";
import { bad, good } from "../text/rich-text.js";
import { Cancelled, type Item } from "../ui/ui.js";
import { pickModel } from "./model.js";
import { type SlashCommand, usageError } from "./slash-command.js";

type Endpoint = { baseURL: string; apiKey?: string };

const EFFORTS = ["low", "medium", "high"] as const;

export const connectCommand: SlashCommand = {
  name: "connect",
  forms: ["", "rm"],
  complete: (_, words) => (words.length === 0 ? ["rm"] : []),
  async run(chat, args) {
    const { agent, ui, t } = chat;
    if (!args) return connect(chat);
    if (args !== "rm") throw usageError(connectCommand, t);
    if (!(await agent.connection.remove())) return ui.print(t.connect.nothingSaved);
    await chat.update({ model: "" });
    const now = agent.connection.current();
    ui.print([t.connect.removed, now ? t.connect.fallsBack(now.model, now.source) : t.start.notConnected]);
  },
};

/** Provider, key, model and effort. Nothing is saved before the last answer. */
export async function connect(chat: Chat, { offerDemo = false } = {}): Promise<void> {
  const { agent, ui, t } = chat;
  const items: Item<ConnectionPreset | "custom" | "demo">[] = [
    ...agent.connection.presets.map((value) => ({ label: value.name, detail: value.baseURL, value })),
    { label: t.connect.custom, detail: t.connect.customDetail, value: "custom" },
  ];
  if (offerDemo) items.push({ label: t.connect.demo, detail: t.connect.demoDetail, value: "demo" });
  const [choice] = await ui.pick({ title: t.connect.provider, items });
  if (choice === "demo") {
    chat.ended = chat.wantsDemo = true;
    return;
  }
  const preset = choice === "custom" ? undefined : choice;
  const [endpoint, { baseURL, models }] = await reach(chat, preset);
  const model = await pickModel(chat, models, preset?.model);
  const efforts = EFFORTS.map((value): Item<ReasoningEffort | "default"> => ({ label: value, value }));
  const [effort] = await ui.pick<ReasoningEffort | "default">({
    title: t.connect.effort,
    items: [{ label: "default", detail: t.connect.defaultEffort, value: "default" }, ...efforts],
  });
  const reasoningEffort = effort === "default" ? undefined : effort;
  const saved = await agent.connection.save({ ...endpoint, baseURL, model, reasoningEffort });
  await chat.update({ model: "" });
  ui.print(good(t.connect.saved(saved.model, saved.baseURL)));
}

/** Asks for the address and the key until the endpoint answers, or the user goes on without its list. */
async function reach(chat: Chat, preset: ConnectionPreset | undefined): Promise<[Endpoint, ModelList]> {
  const { agent, ui, t } = chat;
  for (;;) {
    const baseURL = preset?.baseURL ?? (await askClean(chat, "baseURL", t.connect.url));
    if (!baseURL) throw new Cancelled("escape");
    const title = preset ? t.connect.key(preset.name) : t.connect.optionalKey;
    const apiKey = preset?.needsKey === false ? undefined : await askClean(chat, "apiKey", title);
    const endpoint = { baseURL, apiKey };
    try {
      return [
        endpoint,
        await chat.wait(t.connect.listing, ({ signal }) => agent.connection.listModels(endpoint, signal)),
      ];
    } catch (error) {
      if (error instanceof Cancelled) throw error;
      ui.print(bad(errorMessage(error)));
    }
    const choices = [
      { key: "r", label: t.connect.retry, value: false },
      { key: "s", label: t.connect.skipList, value: true },
    ];
    if ((await ui.choose({ title: t.connect.failed, choices })).value) return [endpoint, { baseURL, models: [] }];
  }
}

async function askClean({ ui }: Chat, field: keyof Endpoint, title: string): Promise<string | undefined> {
  for (;;) {
    const typed = await ui.ask({ title, secret: field === "apiKey" });
    try {
      return typed ? cleanConnection({ [field]: typed })[field] : undefined;
    } catch (error) {
      if (!AgentError.is(error) || !ui.attended) throw error;
      ui.print(bad(error.message));
    }
  }
}
