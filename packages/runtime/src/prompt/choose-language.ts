import { AgentError } from "@zq/core";
import type { AgentConfig } from "../config/load-config.js";
import { LANGUAGES, type Language } from "./prompts.js";

/** What was asked for, or else the setting, or else the app's guess. */
export function chooseLanguage({ settings }: AgentConfig, given?: Language, fallback: Language = "en"): Language {
  if (given !== undefined && !LANGUAGES.includes(given)) {
    throw new AgentError("bad_config", `"${given}" is not a language of the prompts. Use ${LANGUAGES.join(" or ")}.`);
  }
  const setting = settings.section("lang", (value) => value.oneOf(LANGUAGES), { project: "always" });
  return given ?? setting.get() ?? fallback;
}
