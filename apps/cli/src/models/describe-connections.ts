import type { ConnectionList, ModelDetails } from "@zq/runtime";
import type { Catalogue } from "../i18n/catalogue.js";
import { shortCount } from "../text/figures.js";
import { bad, bold, dim, type Output, table } from "../text/rich-text.js";

/** A row for each connection, and one for each role. */
export function describeConnections(list: ConnectionList, t: Catalogue): Output[] {
  const rows = list.connections.map(({ name, info, problem = "" }) =>
    info ? [bold(name), info.model, dim(info.baseURL)] : [bold(name), bad(problem)],
  );
  const roles = (["cheap", "fallback"] as const).flatMap((role) => {
    const at = list[role];
    return at ? [[dim(t.connect.roles[role]), [at.connection, at.model].filter(Boolean).join(" ")]] : [];
  });
  return [...table(rows), ...table([[dim(t.connect.roles.default), list.default ?? ""], ...roles])];
}

/** Its window, and its price for a million tokens in and out. */
export function describeModel({ contextWindow, price }: Pick<ModelDetails, "contextWindow" | "price">): string {
  const amount = (dollars: number): string => `$${Number(dollars.toPrecision(3))}`;
  const facts = [contextWindow && shortCount(contextWindow), price && `${amount(price.input)}/${amount(price.output)}`];
  return facts.filter(Boolean).join(" · ");
}
