// Writes the catalogue of models from LiteLLM's public table: pnpm models:refresh [file or URL]
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { EFFORTS, errorMessage } from "@zq/core";
import { count, type Json, object, objects, string } from "@zq/core/provider";

const SOURCE = "https://raw.githubusercontent.com/BerriAI/litellm/main/model_prices_and_context_window.json";
const TARGET = fileURLToPath(new URL("../packages/core/src/provider/catalogue/table.ts", import.meta.url));
const MIN_MODELS = 100;

/** Our names for its providers. A model's own maker comes before those who resell it. */
const VENDORS = {
  openai: "openai",
  anthropic: "anthropic",
  deepseek: "deepseek",
  gemini: "gemini",
  moonshot: "kimi",
  zai: "glm",
  minimax: "minimax",
  xai: "xai",
  mistral: "mistral",
  dashscope: "dashscope",
  groq: "groq",
  azure: "azure",
};
const NOT_FOR_CODING = /^ft:|audio|realtime|search|tts|robotics|computer-use|^(?!openai|qwen|meta|moonshot)[\w-]+\//;
const DATED = /-(\d{8}|\d{4}-\d\d-\d\d)$/;
const PRICES = [
  "input_cost_per_token",
  "output_cost_per_token",
  "cache_read_input_token_cost",
  "cache_creation_input_token_cost",
];

function priceOf(entry: Json, suffix = ""): number[] | undefined {
  const perMillion = PRICES.map((name) => count(entry[name + suffix])).map(
    (cost) => cost && Number((cost * 1e6).toPrecision(6)),
  );
  const [input, output] = perMillion;
  if (input === undefined || output === undefined) return undefined;
  // A cache price of 0 means that there is no such charge, so those tokens cost as much as other input.
  const given = perMillion.slice(0, Math.max(2, perMillion.findLastIndex(Boolean) + 1));
  return given.map((price) => price ?? input);
}

function pricesOf(entry: Json): number[][] {
  const [first, second] = objects(entry.tiered_pricing);
  const usual = priceOf(entry) ?? (first && priceOf(first));
  if (!usual) return [];
  const [, suffix, thousands] = /input_cost_per_token(_above_(\d+)k_tokens)"/.exec(JSON.stringify(entry)) ?? [];
  const long = suffix ? priceOf(entry, suffix) : second && priceOf(second);
  const above = suffix ? Number(thousands) * 1000 : count((second?.range as unknown[] | undefined)?.[0]);
  return long && above ? [usual, [above, ...long]] : [usual];
}

function effortsOf(entry: Json): string[] {
  const { reasoning_effort_levels: listed, litellm_provider: provider } = entry;
  if (!entry.supports_reasoning) return [];
  if (Array.isArray(listed)) return EFFORTS.filter((effort) => listed.includes(effort));
  const usual = ["low", "medium", "high"];
  // OpenAI's models are marked where thinking can be turned off. Others' are marked where it cannot.
  if (provider !== "openai" && provider !== "azure" && !entry.thinking_always_on) usual.push("none");
  return EFFORTS.filter((effort) => entry[`supports_${effort}_reasoning_effort`] ?? usual.includes(effort));
}

function rowOf(entry: Json): unknown[] {
  const takes = [entry.supports_vision && "image", entry.supports_pdf_input && "pdf", ...effortsOf(entry)];
  const limits = [count(entry.max_input_tokens) ?? 0, count(entry.max_output_tokens) ?? 0];
  return [...limits, takes.filter(Boolean).join(" "), ...pricesOf(entry)];
}

async function download(url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  return response.text();
}

function fail(cause: string): never {
  console.error(
    `${cause} The table was not replaced. Name a copy of model_prices_and_context_window.json, or its URL.`,
  );
  process.exit(1);
}

async function read(source: string): Promise<Json> {
  try {
    return object(JSON.parse(/^https?:/.test(source) ? await download(source) : readFileSync(source, "utf8")));
  } catch (error) {
    fail(`Could not read ${source} (${errorMessage(error)}).`);
  }
}

const [source = SOURCE] = process.argv.slice(2);
const entries = Object.entries(await read(source)).map(([key, entry]) => [key, object(entry)] as const);
const today = new Date().toISOString().slice(0, 10);
const table: Record<string, Record<string, unknown[]>> = {};
for (const [provider, vendor] of Object.entries(VENDORS)) {
  const rows = new Map<string, unknown[]>();
  for (const [key, entry] of entries) {
    const id = key.startsWith(`${provider}/`) ? key.slice(provider.length + 1) : key;
    const chats = ["chat", "responses"].includes(string(entry.mode)) && entry.supports_function_calling;
    const isGone = (string(entry.deprecation_date) || today) < today;
    if (entry.litellm_provider === provider && chats && !isGone && !NOT_FOR_CODING.test(id)) rows.set(id, rowOf(entry));
  }
  // A dated id is found under its plain one.
  const kept = [...rows].filter(([id]) => !DATED.test(id) || !rows.has(id.replace(DATED, "")));
  table[vendor] = Object.fromEntries(kept.sort(([a], [b]) => (a < b ? -1 : 1)));
}
const total = Object.values(table).flatMap(Object.keys).length;
if (total < MIN_MODELS) fail(`${source} has only ${total} models that fit.`);
writeFileSync(
  TARGET,
  `// Written by \`pnpm models:refresh\` on ${today}. Do not edit it.
// The data is from LiteLLM's model_prices_and_context_window.json: MIT licence, copyright 2023 Berri AI.
import type { CatalogueTable } from "./catalogue-row.js";

export const TABLE: CatalogueTable = ${JSON.stringify(table)};
`,
);
execFileSync("biome", ["format", "--write", TARGET], { stdio: "inherit" });
console.log(`Wrote ${total} models.`);
