import type { LanguageServerConfig } from "../options.js";

/** Whether a file has one of a server's extensions, which may be given without the dot. */
export function handles({ extensions }: LanguageServerConfig, path: string): boolean {
  const name = path.toLowerCase();
  return extensions.some((extension) => name.endsWith(extension.toLowerCase().replace(/^\.?/, ".")));
}
