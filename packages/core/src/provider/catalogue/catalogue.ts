import { EFFORTS } from "../../protocol/settings.js";
import type { CatalogueRow } from "./catalogue-row.js";
import { defined, type ModelDetails, type ModelFacts, type ModelPrice } from "./model-facts.js";

/** Facts about the vendors' models, from a public data set. */
export interface Catalogue {
  /** With a vendor, that vendor's model. Without, any vendor's model of that name, as behind a gateway: it has no price. */
  facts(model: string, vendor?: string): ModelFacts | undefined;
  models(vendor: string): ModelDetails[];
}

/** The ids that are worth loading the table for, where the vendor is not known. */
const FAMILIES =
  /(^|[/.])(gpt-[4-9]|o[1-9]|claude-|gemini-|deepseek-|kimi-|glm-|qwen\d.*-(max|plus|flash)|minimax-|grok-)/i;
const DATED = /-(\d{8}|\d{4}-\d\d-\d\d)$/;

export function mayBeInCatalogue(model: string): boolean {
  return FAMILIES.test(model);
}

export async function loadCatalogue(): Promise<Catalogue> {
  const { TABLE } = await import("./table.js");
  const rowOf = (vendor: string, id: string): CatalogueRow | undefined => {
    const rows = TABLE[vendor] ?? {};
    const name = Object.keys(rows).find((known) => [id, id.replace(DATED, "")].includes(spelling(known)));
    return name === undefined ? undefined : rows[name];
  };
  return {
    facts(model, vendor) {
      const id = spelling(model.replace(/^models\//, ""));
      const own = vendor === undefined ? undefined : rowOf(vendor, id);
      if (own) return factsIn(own);
      const bare = id.slice(id.lastIndexOf("/") + 1);
      const [row] = Object.keys(TABLE).flatMap((any) => [rowOf(any, bare)].filter((found) => found !== undefined));
      return row && factsIn([row[0], row[1], row[2]]);
    },
    models: (vendor) => Object.entries(TABLE[vendor] ?? {}).map(([id, row]) => ({ id, ...factsIn(row) })),
  };
}

/** Gateways write `claude-opus-4.8` for `claude-opus-4-8`. */
function spelling(id: string): string {
  return id.toLowerCase().replaceAll(".", "-");
}

function factsIn([window, outputLimit, takes, price, long]: CatalogueRow): ModelFacts {
  const words = takes.split(" ");
  const [above = 0, ...longRow] = long ?? [];
  return defined({
    contextWindow: window || undefined,
    outputLimit: outputLimit || undefined,
    price: price && priceIn(price),
    longPrice: long && { above, ...priceIn(longRow) },
    vision: words.includes("image"),
    pdf: words.includes("pdf"),
    efforts: EFFORTS.filter((effort) => words.includes(effort)),
  });
}

function priceIn([input = 0, output = 0, cacheRead, cacheWrite]: readonly (number | undefined)[]): ModelPrice {
  return defined({ input, output, cacheRead, cacheWrite });
}
