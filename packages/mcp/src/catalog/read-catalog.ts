import { errorMessage } from "@zq/core";
import type { Connection, ListKind } from "../connection/connection.js";
import { type Item, pages } from "./pages.js";

const MAX_ITEMS = 5000;
const MAX_INSTRUCTIONS = 4000;
const MAX_DESCRIPTION = 300;
/** A server's tools wait for these lists. */
const LIST_SECONDS = 5;
const METHOD_NOT_FOUND = -32601;

export interface McpPrompt {
  name: string;
  description: string;
  arguments: { name: string; required: boolean }[];
}

export interface McpResource {
  /** In a template, with `{variables}` to fill in. */
  uri: string;
  name: string;
  description: string;
}

/** What a server has beside its tools. */
export interface McpCatalog {
  instructions: string;
  prompts: McpPrompt[];
  resources: McpResource[];
  resourceTemplates: McpResource[];
  /** What was cut short, or could not be listed. */
  problems: string[];
}

/** It never fails, since a server's tools work without any of this. */
export async function readCatalog(connection: Connection): Promise<McpCatalog> {
  const problems: string[] = [];
  const [prompts, resources, templates] = await Promise.all([
    listItems(connection, "prompts", problems),
    listItems(connection, "resources", problems),
    listItems(connection, "resourceTemplates", problems),
  ]);
  const instructions = connection.instructions?.trim() ?? "";
  const cut = instructions.length > MAX_INSTRUCTIONS ? `\n[Cut off at ${MAX_INSTRUCTIONS} characters.]` : "";
  return {
    instructions: instructions.slice(0, MAX_INSTRUCTIONS) + cut,
    prompts: prompts.flatMap(readPrompt),
    resources: resources.flatMap((item) => readResource(item.uri, item)),
    resourceTemplates: templates.flatMap((item) => readResource(item.uriTemplate, item)),
    problems,
  };
}

async function listItems(connection: Connection, kind: ListKind, problems: string[]): Promise<Item[]> {
  const found: Item[] = [];
  // The SDK would cancel requests that have long been answered, so the timer must not outlive the listing.
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(new Error(`that took over ${LIST_SECONDS} s`)), LIST_SECONDS * 1000);
  try {
    for await (const items of pages(connection, kind, deadline.signal)) {
      found.push(...items.slice(0, MAX_ITEMS + 1 - found.length));
      if (found.length > MAX_ITEMS) throw new Error(`the limit is ${MAX_ITEMS}`);
    }
  } catch (error) {
    // Many servers declare resources, and have no method for templates.
    const isMissing = (error as Item).code === METHOD_NOT_FOUND;
    if (!isMissing) problems.push(`Not all of its ${kind} are listed (${errorMessage(error).slice(0, 200)}).`);
  } finally {
    clearTimeout(timer);
  }
  return found.slice(0, MAX_ITEMS);
}

function readPrompt(item: Item): McpPrompt[] {
  if (typeof item.name !== "string") return [];
  const declared: (Item | null)[] = Array.isArray(item.arguments) ? item.arguments : [];
  const args = declared.flatMap((one) =>
    typeof one?.name === "string" ? { name: one.name, required: one.required === true } : [],
  );
  return [{ name: item.name, description: descriptionOf(item), arguments: args }];
}

function readResource(uri: unknown, item: Item): McpResource[] {
  return typeof uri === "string" ? [{ uri, name: oneLine(item.name ?? uri), description: descriptionOf(item) }] : [];
}

function descriptionOf({ description, title }: Item): string {
  return oneLine(description ?? title ?? "");
}

function oneLine(text: unknown): string {
  return String(text).slice(0, MAX_DESCRIPTION).replace(/\s+/g, " ").trim();
}
