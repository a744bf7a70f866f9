import { AgentError } from "@zq/core";
import type { AgentConfig } from "../config/load-config.js";
import { LANGUAGES, type Language } from "./prompts.js";

/** The locale plays no part, so that a session resumed from another terminal keeps its system prompt. */
export function chooseLanguage({ settings }: AgentConfig, given: Language | undefined): Language {
  if (given !== undefined && !LANGUAGES.includes(given)) {
    throw new AgentError("bad_config", `"${given}" is not a language of the prompts. Use ${LANGUAGES.join(" or ")}.`);
  }
  const setting = settings.section("lang", (value) => value.oneOf(LANGUAGES), { project: "always" });
  return given ?? setting.get() ?? "en";
}
