import { existsSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { AgentError, type Extension, errorMessage, type PackContext, type Tool, type ToolPack } from "@zq/core";
import { fingerprint, localFile, type PackReference } from "./pack-reference.js";

const LOAD_TIMEOUT_MS = 15_000;
const MAX_INSTRUCTIONS = 20_000;
const FOLDERS = ["skills", "commands", "agents"] as const;
const KEYS = ["name", "tools", "instructions", ...FOLDERS, "extensions", "secrets", "close"];

/** A pack's module, loaded and checked. Any number of agents can use it. */
export interface ImportedPack {
  /** The package name or path. */
  use: string;
  pack: ToolPack;
  /** Absolute. */
  folders: Partial<Record<(typeof FOLDERS)[number], string>>;
  secrets: Record<string, string>;
  /** What has no effect, or is missing. */
  warnings: string[];
}

export function importPack(
  reference: PackReference,
  variable: (name: string) => string | undefined,
): Promise<ImportedPack> {
  const { use } = reference;
  return loading(use, async () => {
    const url = await locate(reference);
    const module = await import(/* @vite-ignore */ url).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ERR_UNKNOWN_FILE_EXTENSION") throw error;
      throw new Error(`${error.message}. Build it to JavaScript, and add its folder or the built file`);
    });
    // A CommonJS build keeps its default export one level down.
    const pack = checked([module.default?.default, module.default].find((value) => typeof value?.name === "string"));
    const warnings = Object.keys(pack)
      .filter((key) => !KEYS.includes(key))
      .map((key) => `"${key}" is not known, and has no effect. Use one of: ${KEYS.join(", ")}.`);
    const folders: ImportedPack["folders"] = {};
    for (const key of FOLDERS) {
      const path = pack[key] && resolve(dirname(realpathSync(fileURLToPath(url))), pack[key]);
      if (path && statSync(path, { throwIfNoEntry: false })?.isDirectory()) folders[key] = path;
      else if (path) warnings.push(`its ${key} were skipped, since ${path} is no folder. Correct "${key}".`);
    }
    const secrets: ImportedPack["secrets"] = {};
    for (const name of pack.secrets ?? []) {
      const value = variable(name)?.trim();
      if (value) secrets[name] = value;
      else warnings.push(`it needs the variable ${name}, which is not set. Set it, and start again.`);
    }
    return { use, pack, folders, secrets, warnings: warnings.map((text) => `The tool pack ${use}: ${text}`) };
  });
}

/** What a pack makes for one agent. */
export function startPack(
  { use, pack }: ImportedPack,
  context: PackContext,
): Promise<{ tools: Tool[]; extensions: Extension[] }> {
  return loading(use, async () => {
    const tools = typeof pack.tools === "function" ? await pack.tools(context) : (pack.tools ?? []);
    const extensions = typeof pack.extensions === "function" ? await pack.extensions(context) : (pack.extensions ?? []);
    if (!Array.isArray(tools)) throw new Error("its tools are not a list");
    if (!Array.isArray(extensions) || !extensions.every((one) => typeof one === "object" && one !== null)) {
      throw new Error("its extensions are not a list of objects with hooks");
    }
    return { tools, extensions };
  });
}

async function loading<T>(use: string, work: () => Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, LOAD_TIMEOUT_MS, new Error("it did not load within 15 seconds"));
  });
  try {
    return await Promise.race([work(), late]);
  } catch (error) {
    throw new AgentError("bad_pack", `The tool pack ${use} could not be loaded: ${errorMessage(error)}.`);
  } finally {
    clearTimeout(timer);
  }
}

function checked(pack: ToolPack | undefined): ToolPack {
  const parts = ["tools", "instructions", "extensions", ...FOLDERS] as const;
  if (!pack || !parts.some((key) => pack[key])) {
    throw new Error("its default export is not a defineToolPack({ name, tools })");
  }
  for (const key of ["instructions", ...FOLDERS] as const) {
    if (pack[key] !== undefined && typeof pack[key] !== "string") throw new Error(`its "${key}" must be a string`);
  }
  if ((pack.instructions?.length ?? 0) > MAX_INSTRUCTIONS) {
    throw new Error(`its instructions are over ${MAX_INSTRUCTIONS} characters. Move the details into a skill`);
  }
  const { secrets = [] } = pack;
  if (!Array.isArray(secrets) || !secrets.every((name) => /^[a-z_]\w*$/i.test(name))) {
    throw new Error('its "secrets" must be a list of names of environment variables');
  }
  return pack;
}

/** The URL of an installed package's entry. */
export async function findPackage({ use, base, store }: PackReference): Promise<string | undefined> {
  const { resolve: resolveFrom } = await import("import-meta-resolve");
  const parents = [base, store ?? []].flat().map((folder) => pathToFileURL(join(folder, "settings.json")).href);
  for (const parent of [...parents, import.meta.url]) {
    try {
      return resolveFrom(use, parent);
    } catch {
      // It may be installed in the next place.
    }
  }
  return undefined;
}

async function locate(reference: PackReference): Promise<string> {
  const { use, base, store } = reference;
  const path = localFile(reference);
  if (path) {
    const version = fingerprint(reference);
    if (!version) throw new Error(`there is no file ${path}. Check the path, or build the pack`);
    return `${pathToFileURL(path).href}?v=${version.slice(0, 12)}`;
  }
  if (!/^(@[\w.-]+\/)?\w[\w./-]*$/.test(use))
    throw new Error("it is neither a package name nor a path that starts with ./");
  const found = await findPackage(reference);
  if (found) return found;
  // Installing that name would fetch a stranger's package.
  if (existsSync(join(base, use))) throw new Error(`no package has that name. For the local one, write ./${use}`);
  const orAdd = store ? `, or "zqagent pack add ${use}"` : "";
  throw new Error(`it is not installed. Run "npm install ${use}" in ${base}${orAdd}`);
}
