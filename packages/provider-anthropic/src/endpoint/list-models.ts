import { EFFORTS } from "@zq/core";
import { count, defined, type Json, type ModelDetails, object, objects, routeURL, string } from "@zq/core/provider";

const MAX_PAGES = 5;

/** Sorted by id. Empty if the endpoint has no list, as with most vendors beside Anthropic. */
export async function listModels(baseURL: string, get: (url: string) => Promise<unknown>): Promise<ModelDetails[]> {
  const url = new URL(routeURL(baseURL, "/v1/models"));
  url.searchParams.set("limit", "1000");
  const models = new Map<string, ModelDetails>();
  for (let pages = 0; pages < MAX_PAGES; pages++) {
    const page = object(await get(url.href));
    for (const model of objects(page.data).map(toModel)) if (model.id) models.set(model.id, model);
    if (page.has_more !== true || !page.last_id) break;
    url.searchParams.set("after_id", string(page.last_id));
  }
  return [...models.values()].sort((a, b) => (a.id < b.id ? -1 : 1));
}

function toModel(entry: Json): ModelDetails {
  const { image_input, pdf_input, effort, thinking } = object(entry.capabilities);
  const levels: Json = { ...object(effort), none: object(object(thinking).types).disabled };
  return defined({
    id: string(entry.id).replace(/\p{Cc}/gu, ""),
    contextWindow: count(entry.max_input_tokens) || undefined,
    outputLimit: count(entry.max_tokens) || undefined,
    vision: supported(image_input),
    pdf: supported(pdf_input),
    // A model without levels may still think on a budget.
    efforts: supported(effort) ? EFFORTS.filter((level) => supported(levels[level])) : undefined,
  });
}

function supported(capability: unknown): boolean | undefined {
  const { supported } = object(capability);
  return typeof supported === "boolean" ? supported : undefined;
}
