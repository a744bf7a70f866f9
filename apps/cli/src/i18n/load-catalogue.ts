import type { Language } from "@zq/runtime";
import { type Catalogue, catalogue } from "./catalogue.js";

/** The catalogue, with a `fromEngine` that translates. Only a run in Chinese loads that table. */
export async function loadCatalogue(language: Language): Promise<Catalogue> {
  if (language === "en") return catalogue(language);
  const { toChinese } = await import("./engine/to-chinese.js");
  return { ...catalogue(language), fromEngine: toChinese };
}
