import type { Language } from "@zq/runtime";
import * as approvals from "./approvals.js";
import * as media from "./media.js";
import * as models from "./models.js";
import * as program from "./program.js";
import * as project from "./project.js";
import * as sessions from "./sessions.js";
import * as terminal from "./terminal.js";
import * as tools from "./tools.js";

const en = {
  ...approvals.en,
  ...media.en,
  ...models.en,
  ...program.en,
  ...project.en,
  ...sessions.en,
  ...terminal.en,
  ...tools.en,
};

const zh: Catalogue = {
  ...approvals.zh,
  ...media.zh,
  ...models.zh,
  ...program.zh,
  ...project.zh,
  ...sessions.zh,
  ...terminal.zh,
  ...tools.zh,
};

/** Every text of the CLI. The English one sets the shape, so a missing translation does not compile. */
export type Catalogue = typeof en;

export const LANGUAGES: readonly Language[] = ["en", "zh"];

export function catalogue(language: Language): Catalogue {
  return language === "zh" ? zh : en;
}

/** The language of a name such as `zh`, `zh-CN` or `en_US.UTF-8`. */
export function languageOf(name: string): Language | undefined {
  const [code] = name
    .trim()
    .toLowerCase()
    .split(/[-_.:@]/);
  return LANGUAGES.find((language) => language === code);
}

export function localeLanguage(env: NodeJS.ProcessEnv): Language {
  const system = process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : "";
  return languageOf(env.LC_ALL || env.LC_MESSAGES || env.LANG || system) ?? "en";
}
