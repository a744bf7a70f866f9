import { createHash } from "node:crypto";
import { existsSync, readFileSync, statSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { AgentError, errorMessage, type Tool, type ToolPack } from "@zq/core";

const LOAD_TIMEOUT_MS = 15_000;

/** A pack as the settings name it. */
export interface PackReference {
  /** A package name, or a path that starts with a dot. */
  use: string;
  options: Record<string, unknown>;
  /** Where a path starts, and where a package is looked for first. */
  base: string;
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

export async function loadPack(
  reference: PackReference,
  workspace: string,
): Promise<{ pack: ToolPack; tools: Tool[] }> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, LOAD_TIMEOUT_MS, new Error("it did not load within 15 seconds"));
  });
  try {
    return await Promise.race([importPack(reference, workspace), late]);
  } catch (error) {
    throw new AgentError("bad_pack", `The tool pack ${reference.use} could not be loaded: ${errorMessage(error)}.`);
  } finally {
    clearTimeout(timer);
  }
}

async function importPack(reference: PackReference, workspace: string): Promise<{ pack: ToolPack; tools: Tool[] }> {
  const module = await import(/* @vite-ignore */ await locate(reference));
  // A CommonJS build keeps its default export one level down.
  const pack: ToolPack | undefined = [module.default, module.default?.default].find((value) => value?.tools);
  if (typeof pack?.name !== "string") throw new Error("its default export is not a defineToolPack({ name, tools })");
  const tools =
    typeof pack.tools === "function" ? await pack.tools({ workspace, options: reference.options }) : pack.tools;
  if (!Array.isArray(tools)) throw new Error("its tools are not a list");
  return { pack, tools };
}

async function locate(reference: PackReference): Promise<string> {
  const { use, base } = reference;
  const path = localFile(reference);
  if (path) {
    const version = fingerprint(reference);
    if (!version) throw new Error(`there is no file ${path}. Check the path, or build the pack`);
    return `${pathToFileURL(path).href}?v=${version.slice(0, 12)}`;
  }
  if (!/^(@[\w.-]+\/)?\w[\w./-]*$/.test(use))
    throw new Error("it is neither a package name nor a path that starts with ./");
  const { resolve: resolveFrom } = await import("import-meta-resolve");
  for (const parent of [pathToFileURL(join(base, "settings.json")).href, import.meta.url]) {
    try {
      return resolveFrom(use, parent);
    } catch {
      // It may be installed beside zqagent itself.
    }
  }
  // Installing that name would fetch a stranger's package.
  if (existsSync(join(base, use))) throw new Error(`no package has that name. For the local one, write ./${use}`);
  throw new Error(`it is not installed. Run "npm install ${use}" in ${base}`);
}
