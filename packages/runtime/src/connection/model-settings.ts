import type { ModelPrice, ModelSettings } from "@zq/provider-openai";
import type { ConfigValue } from "../config/config-value.js";
import type { AgentConfig } from "../config/load-config.js";

const MIN_WINDOW = 2048;
const MAX_IDLE_SECONDS = 86_400;

const PROFILES = ["small", "full"] as const;

export type ModelEntry = ModelSettings & { profile?: (typeof PROFILES)[number] };

/** Reads the setting `models`. A model's own entry is laid over `*`, and the project's over the user's. */
export function modelSettings({ settings, warnings, isolated }: AgentConfig): (model: string) => ModelEntry {
  const section = settings.section("models", (models) => {
    const entries = models.entries().map(([id, entry]) => {
      const parsed = parseModel(entry);
      for (const problem of entry.unknownKeys(Object.keys(parsed))) warnings.add(problem.message);
      const given = Object.entries(parsed).filter(([, value]) => value !== undefined);
      return [id.trim().toLowerCase(), Object.fromEntries(given) as ModelEntry] as const;
    });
    return new Map(entries);
  });
  return (model) => {
    // An isolated agent may run on its host's key, so its workspace has no say in requests or prices.
    const files = [section.from("user"), isolated ? undefined : section.from("project")];
    return Object.assign({}, ...["*", model.toLowerCase()].flatMap((id) => files.map((file) => file?.get(id))));
  };
}

function parseModel(entry: ConfigValue): ModelEntry {
  const body = entry.get("body");
  return {
    contextWindow: entry.get("contextWindow").number(MIN_WINDOW),
    price: parsePrice(entry.get("price")),
    profile: entry.get("profile").oneOf(PROFILES),
    vendor: entry.get("vendor").string(),
    api: entry.get("api").oneOf(["chat", "responses"]),
    thinking: entry.get("thinking").boolean(),
    vision: entry.get("vision").boolean(),
    pdf: entry.get("pdf").boolean(),
    replayReasoning: entry.get("replayReasoning").oneOf(["own", "none", "every"]),
    requireFinishReason: entry.get("requireFinishReason").boolean(),
    maxOutputTokens: entry.get("maxOutputTokens").number(1),
    idleTimeoutSeconds: entry.get("idleTimeoutSeconds").number(0.1, MAX_IDLE_SECONDS),
    body: body.missing ? undefined : Object.fromEntries(body.entries().map(([name, { raw }]) => [name, raw])),
  };
}

function parsePrice(price: ConfigValue): ModelPrice | undefined {
  if (price.missing) return undefined;
  const [input, output, cacheRead, cacheWrite] = ["input", "output", "cacheRead", "cacheWrite"].map((name) =>
    price.get(name).number(),
  );
  if (input !== undefined && output !== undefined) return { input, output, cacheRead, cacheWrite };
  throw price.problem('needs "input" and "output", in US dollars for a million tokens.');
}
