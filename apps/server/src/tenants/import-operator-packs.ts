import { type ImportedPack, importToolPack } from "@zq/runtime";
import type { Logger } from "pino";
import type { ServerOptions } from "../options.js";

/** The packs of `--tool-pack`. One that does not load stops the start, so no tenant runs without its hooks. */
export async function importOperatorPacks({ toolPacks, env }: ServerOptions, log: Logger): Promise<ImportedPack[]> {
  const packs: ImportedPack[] = [];
  for (const use of new Set(toolPacks)) {
    const pack = await importToolPack(use, { env });
    for (const text of pack.warnings) log.warn(text);
    // They name this machine's paths and variables, which are not for tenants.
    packs.push({ ...pack, warnings: [] });
  }
  return packs;
}
