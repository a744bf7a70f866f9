import { join } from "node:path";
import { AgentError, type Extension, errorMessage, type ToolRegistry } from "@zq/core";
import type { AgentConfig } from "../config/load-config.js";
import { readEnvFile } from "../config/read-env-file.js";
import type { SettingsScope } from "../config/settings.js";
import type { TrustItem } from "../config/trust.js";
import type { PackSetup } from "../setup/setup.js";
import { type ImportedPack, importPack, startPack } from "./load-pack.js";
import type { PackReference } from "./pack-reference.js";
import { unknownHooks } from "./unknown-hooks.js";

export interface PackPorts {
  /** The program's own packs, which load even where those of the settings may not. */
  given?: readonly ImportedPack[];
  /** The list that the agent's engines read their extensions from at each step. */
  extensions(): Extension[];
  registerSecret(secret: string): void;
}

export interface WantedPack extends PackReference {
  /** The same in both settings files: the package's name, or the entry file of a local pack. */
  id: string;
  scope: SettingsScope;
  item: TrustItem;
  given?: ImportedPack;
}

interface Loaded {
  wanted: WantedPack;
  imported?: ImportedPack;
  tools: string[];
  extensions: Extension[];
  error?: string;
}

/** The packs whose tools and extensions are in an agent. The caller makes one change at a time. */
export class LoadedPacks {
  readonly #packs = new Map<string, Loaded>();

  constructor(
    private readonly agent: AgentConfig,
    private readonly registry: ToolRegistry,
    private readonly ports: PackPorts,
  ) {}

  /** For a pack that both settings files name, that of the one that was loaded. */
  stateOf(wanted: WantedPack): { tools: string[]; error?: string } | undefined {
    return this.#packs.get(keyOf(wanted)) ?? [...this.#packs.values()].find((one) => one.wanted.id === wanted.id);
  }

  setups(): PackSetup[] {
    return [...this.#packs.values()].flatMap(({ wanted, imported }) =>
      imported ? { name: imported.pack.name, source: wanted.scope, ...imported.folders } : [],
    );
  }

  /** Loads what is new, and frees what has changed or is wanted no longer. A failure becomes a warning. */
  async keep(packs: WantedPack[]): Promise<void> {
    const keys = packs.map(keyOf);
    for (const [key, loaded] of this.#packs) {
      if (keys.includes(key)) continue;
      this.#packs.delete(key);
      await this.#free(loaded);
    }
    for (const wanted of packs) {
      if (this.#packs.has(keyOf(wanted))) continue;
      try {
        await this.load(wanted);
      } catch (error) {
        this.agent.warnings.add(errorMessage(error));
        this.#packs.set(keyOf(wanted), { wanted, tools: [], extensions: [], error: errorMessage(error) });
      }
    }
  }

  async load(wanted: WantedPack): Promise<void> {
    const { workspace, warnings } = this.agent;
    const imported = wanted.given ?? (await importPack(wanted, (name) => this.#variable(name, wanted.scope)));
    const { pack, secrets } = imported;
    for (const secret of Object.values(secrets)) this.ports.registerSecret(secret);
    for (const text of imported.warnings) warnings.add(text);
    const { tools, extensions } = await startPack(imported, { workspace, options: wanted.options, secrets });
    for (const text of extensions.flatMap(unknownHooks)) warnings.add(`The tool pack ${wanted.use}: ${text}`);
    const loaded: Loaded = { wanted, imported, tools: [], extensions: [] };
    try {
      for (const tool of tools) {
        if (this.registry.has(tool?.name)) throw new Error(`There is a tool "${tool.name}" already. Rename one.`);
        this.registry.register(tool, `pack:${pack.name}`);
        loaded.tools.push(tool.name);
      }
    } catch (error) {
      await this.#free(loaded);
      throw new AgentError("bad_pack", `The tool pack ${wanted.use} was left out. ${errorMessage(error)}`);
    }
    const instructing: Extension[] = pack.instructions ? [{ instructions: () => pack.instructions }] : [];
    loaded.extensions = [...instructing, ...extensions];
    this.ports.extensions().push(...loaded.extensions);
    this.#packs.set(keyOf(wanted), loaded);
  }

  #variable(name: string, scope: SettingsScope): string | undefined {
    const { env, workspace } = this.agent;
    return env[name] ?? (scope === "project" ? readEnvFile(join(workspace, ".env"))[name] : undefined);
  }

  async #free({ imported, tools, extensions }: Loaded): Promise<void> {
    const pack = imported?.pack;
    const running = this.ports.extensions();
    for (const extension of extensions) running.splice(running.lastIndexOf(extension), 1);
    for (const name of tools) this.registry.remove(name);
    try {
      await pack?.close?.();
    } catch (error) {
      this.agent.warnings.add(`The tool pack ${pack?.name} failed to close: ${errorMessage(error)}`);
    }
  }
}

function keyOf({ scope, use, item }: WantedPack): string {
  return `${scope} ${use} ${JSON.stringify(item.content)}`;
}
