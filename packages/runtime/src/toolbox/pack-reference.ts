import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";

/** A pack as the settings name it. */
export interface PackReference {
  /** A package name, or a path that starts with a dot. */
  use: string;
  options: Record<string, unknown>;
  /** Where a path starts, and where a package is looked for first. */
  base: string;
  /** Where `zqagent pack add` installs packages. */
  store?: string;
}

/** The file of a local pack. For a folder, its package's entry. */
export function localFile({ use, base }: PackReference): string | undefined {
  if (!use.startsWith(".") && !isAbsolute(use)) return undefined;
  const path = resolve(base, use);
  try {
    if (!statSync(path).isDirectory()) return path;
    let entry: unknown = JSON.parse(readFileSync(join(path, "package.json"), "utf8"));
    for (const keys of [["exports", "main"], ["."], ["import", "default"], ["default"]]) {
      const fields = entry as Record<string, unknown>;
      entry = keys.map((key) => fields[key]).find(Boolean) ?? entry;
    }
    return join(path, typeof entry === "string" ? entry : "index.js");
  } catch {
    return path;
  }
}

/** Changes when the entry file of a local pack does. */
export function fingerprint(reference: PackReference): string | undefined {
  const path = localFile(reference);
  try {
    return path && statSync(path).isFile() ? createHash("sha256").update(readFileSync(path)).digest("hex") : undefined;
  } catch {
    return undefined;
  }
}

export function packStore(configDir: string): string {
  return join(configDir, "packs");
}
