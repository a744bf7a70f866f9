import { readdirSync } from "node:fs";
import { join } from "node:path";
import type { AgentConfig } from "../config/load-config.js";
import { foreignPlaces, type Place } from "./places.js";

/** The other agents' files that hold hooks or permission rules. */
export function settingsPlaces(config: AgentConfig): Place[] {
  const places = foreignPlaces(config, {
    claude: ["settings.json", "settings.local.json"],
    codex: ["hooks.json", "rules"],
  });
  return places.flatMap((place) => {
    if (place.path.endsWith(".json")) return place;
    return ruleFiles(place.path).map((name) => ({ ...place, path: join(place.path, name) }));
  });
}

function ruleFiles(folder: string): string[] {
  try {
    return readdirSync(folder).filter((name) => name.endsWith(".rules"));
  } catch {
    return [];
  }
}
