import type { ImportedPack } from "./load-pack.js";

/**
 * Loads a pack for the option `toolPacks`, by its package name or path. Names and paths start at `from`, and its
 * secrets are looked up in `env`.
 */
export async function importToolPack(
  use: string,
  { from = process.cwd(), env = process.env }: { from?: string; env?: NodeJS.ProcessEnv } = {},
): Promise<ImportedPack> {
  const { importPack } = await import("./load-pack.js");
  return importPack({ use: use.trim(), options: {}, base: from }, (name) => env[name]);
}
