import { errorMessage } from "@zq/core";
import type { ModelAt, ModelDetails } from "@zq/runtime";
import type { Chat } from "../chat/chat.js";
import { warn } from "../text/rich-text.js";
import { Cancelled, type Item } from "../ui/ui.js";
import { describeModel } from "./describe-connections.js";
import { listWithin } from "./list-within.js";

/** A slow endpoint must not hold up a switch of model for long. */
const PATIENCE_SECONDS = 5;

export type ListedModel = ModelDetails & { connection: string };

/** One of the list, with `first` on top, or any id that the user types. */
export async function pickModel({ ui, t }: Chat, models: ModelDetails[], first?: string): Promise<string> {
  const items = models
    .toSorted((a, b) => Number(b.id === first) - Number(a.id === first))
    .map((model) => ({ label: model.id, detail: describeModel(model), value: model.id }));
  const [model] =
    items.length > 0
      ? await ui.pick({ title: t.model.pick, items, free: (typed) => typed })
      : [await ui.ask({ title: t.model.type })];
  if (!model) throw new Cancelled("escape");
  return model;
}

/** The models of every connection: the session's own first, then each connection's. One without a list is told of. */
export async function listAcross(chat: Chat): Promise<ListedModel[]> {
  const { agent, ui, t } = chat;
  const current = agent.connection.current(chat.settings);
  const { connections } = agent.connection.list();
  const lists = await chat.wait(t.connect.listing, ({ signal }) =>
    Promise.allSettled(connections.map(({ name }) => listWithin(agent, name, PATIENCE_SECONDS, signal))),
  );
  const ranked = connections.flatMap(({ name, info }, index) => {
    const list = lists[index];
    if (list?.status === "rejected") ui.print(warn(t.model.noList(name, t.fromEngine(errorMessage(list.reason)))));
    const listed = list?.status === "fulfilled" ? list.value.models : [];
    const isHere = name === current?.name;
    const chosen = [...new Set([isHere ? current.model : "", info?.model ?? ""])].filter(Boolean);
    const unlisted = chosen
      .filter((id) => !listed.some((model) => model.id === id))
      .map((id) => ({ ...agent.connection.current({ connection: name, model: id }), id }));
    return [...unlisted, ...listed].map((model) => {
      const rank = isHere && model.id === current.model ? 0 : chosen.includes(model.id) ? 1 : 2;
      return { rank, model: { ...model, connection: name } };
    });
  });
  return ranked.sort((a, b) => a.rank - b.rank).map(({ model }) => model);
}

/** A model of any connection. An id that is typed goes to the session's connection. */
export async function pickAcross(chat: Chat, title: string, among?: ListedModel[]): Promise<ModelAt> {
  const { agent, ui } = chat;
  const models = among ?? (await listAcross(chat));
  const { connections, default: usual = "" } = agent.connection.list();
  const items = models.map((model): Item<ModelAt> => {
    const detail = [connections.length > 1 && model.connection, describeModel(model)].filter(Boolean).join(" · ");
    return { label: model.id, detail, value: { connection: model.connection, model: model.id } };
  });
  const here = agent.connection.current(chat.settings)?.name ?? usual;
  const [picked] = await ui.pick({ title, items, free: (model) => ({ connection: here, model }) });
  return picked;
}
