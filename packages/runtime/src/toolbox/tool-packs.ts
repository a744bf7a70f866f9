import { AgentError, errorMessage, type ToolPack, type ToolRegistry } from "@zq/core";
import type { ConfigValue } from "../config/config-value.js";
import type { AgentConfig } from "../config/load-config.js";
import { PROJECT_SETTINGS, type SettingsScope, type SettingsSection } from "../config/settings.js";
import type { TrustItem } from "../config/trust.js";
import { fingerprint, loadPack, type PackReference } from "./load-pack.js";

const MAX_PACKS = 50;

export interface ToolPackInfo {
  /** The package name or path. */
  use: string;
  scope: SettingsScope;
  status: "loaded" | "failed" | "untrusted";
  error?: string;
  tools: string[];
}

type Named = Pick<PackReference, "use" | "options">;
type Wanted = PackReference & { scope: SettingsScope; item: TrustItem };
type Loaded = { pack?: ToolPack; tools: string[]; error?: string };

/** The packs that the setting `toolPacks` names. */
export class ToolPacks {
  readonly #section: SettingsSection<Named[]>;
  readonly #loaded = new Map<string, Loaded>();
  #last: Promise<unknown> = Promise.resolve();

  /** Without `allowed`, no pack is ever loaded into this process. */
  constructor(
    private readonly agent: AgentConfig,
    private readonly registry: ToolRegistry,
    private readonly allowed: boolean,
  ) {
    this.#section = agent.settings.section("toolPacks", readPacks, { project: "always" });
    agent.trust.register(() => this.#wanted().flatMap(({ scope, item }) => (scope === "project" ? item : [])));
  }

  async list(): Promise<ToolPackInfo[]> {
    await this.sync();
    return this.#wanted().map((wanted) => {
      const { use, scope } = wanted;
      const loaded = this.#loaded.get(keyOf(wanted));
      const status = !loaded ? "untrusted" : loaded.error ? "failed" : "loaded";
      return { use, scope, status, error: loaded?.error, tools: loaded?.tools ?? [] };
    });
  }

  /** Nothing is saved unless the pack loads. */
  async add(typed: string, scope: SettingsScope): Promise<ToolPackInfo> {
    if (!this.allowed)
      throw new AgentError("not_allowed", "Tool packs are off here. Use a command tool or an MCP server.");
    const present = this.#wanted().find((wanted) => samePack(wanted.use, typed) && wanted.scope === scope);
    const use = present?.use ?? typed;
    const wanted = present ?? this.#want({ use, options: {} }, scope);
    await this.#inTurn(async () => {
      for (const key of this.#loaded.keys()) if (key.startsWith(`${scope} ${use} `)) await this.#unload(key);
      this.#loaded.set(keyOf(wanted), await this.#load(wanted));
      if (scope === "project") await this.agent.trust.grant([wanted.item]);
      if (!present) await this.#section.update(scope, (list) => [...without(list, use), use]);
    });
    return { use, scope, status: "loaded", tools: this.#loaded.get(keyOf(wanted))?.tools ?? [] };
  }

  async remove(use: string): Promise<void> {
    const found = this.#wanted().filter((wanted) => samePack(wanted.use, use));
    if (found.length === 0)
      throw new AgentError("unknown_pack", `There is no tool pack "${use}". List the packs to see their names.`);
    for (const { scope } of found) await this.#section.update(scope, (list) => without(list, use));
    await this.sync();
  }

  sync(): Promise<void> {
    return this.#inTurn(async () => {
      const { trust, warnings } = this.agent;
      const admitted = this.#wanted().filter(({ scope, item }) => scope === "user" || trust.admits(item));
      const wanted = new Map(admitted.map((pack) => [keyOf(pack), pack]));
      for (const key of this.#loaded.keys()) if (!wanted.has(key)) await this.#unload(key);
      for (const [key, pack] of wanted) {
        if (this.#loaded.has(key)) continue;
        const loaded = await this.#load(pack).catch((error): Loaded => ({ tools: [], error: errorMessage(error) }));
        if (loaded.error) warnings.add(loaded.error);
        this.#loaded.set(key, loaded);
      }
    });
  }

  close(): Promise<void> {
    return this.#inTurn(async () => {
      for (const key of this.#loaded.keys()) await this.#unload(key);
    });
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#last.then(work);
    this.#last = done.catch(() => undefined);
    return done;
  }

  #wanted(): Wanted[] {
    const scopes = this.allowed ? (["user", "project"] as const) : [];
    return scopes.flatMap((scope) => this.#section.from(scope)?.map((named) => this.#want(named, scope)) ?? []);
  }

  #want({ use, options }: Named, scope: SettingsScope): Wanted {
    const reference = { use, options, base: scope === "user" ? this.agent.configDir : this.agent.workspace };
    const summary =
      `runs ${use} inside zqagent ${Object.keys(options).length > 0 ? JSON.stringify(options) : ""}`.trim();
    const content = { use, options, code: fingerprint(reference) };
    return { ...reference, scope, item: { file: PROJECT_SETTINGS, name: `tool pack ${use}`, summary, content } };
  }

  async #load(wanted: Wanted): Promise<Loaded> {
    const { pack, tools } = await loadPack(wanted, this.agent.workspace);
    const names: string[] = [];
    try {
      for (const tool of tools) {
        if (this.registry.has(tool?.name)) throw new Error(`There is a tool "${tool.name}" already. Rename one.`);
        this.registry.register(tool, `pack:${pack.name}`);
        names.push(tool.name);
      }
      return { pack, tools: names };
    } catch (error) {
      await this.#free({ pack, tools: names });
      throw new AgentError("bad_pack", `The tool pack ${wanted.use} was left out. ${errorMessage(error)}`);
    }
  }

  async #unload(key: string): Promise<void> {
    const loaded = this.#loaded.get(key);
    this.#loaded.delete(key);
    if (loaded) await this.#free(loaded);
  }

  async #free({ pack, tools }: Loaded): Promise<void> {
    for (const name of tools) this.registry.remove(name);
    try {
      await pack?.close?.();
    } catch (error) {
      this.agent.warnings.add(`The tool pack ${pack?.name} failed to close: ${errorMessage(error)}`);
    }
  }
}

function keyOf({ scope, use, item }: Wanted): string {
  return `${scope} ${use} ${JSON.stringify(item.content)}`;
}

/** Completing a folder's name adds a slash. */
function samePack(one: string, other: string): boolean {
  return one.replace(/[/\\]$/, "") === other.replace(/[/\\]$/, "");
}

function readPack(item: ConfigValue): Named {
  const short = typeof item.raw === "string";
  const use = (short ? item : item.get("use")).string();
  if (!use) throw item.problem('needs "use": a package name, or a path that starts with ./');
  const options = short ? [] : item.get("options").entries();
  return { use, options: Object.fromEntries(options.map(([name, value]) => [name, value.raw])) };
}

function readPacks(list: ConfigValue): Named[] {
  if (list.items().length > MAX_PACKS) throw list.problem(`names over ${MAX_PACKS} packs. Keep fewer.`);
  return list.items().map(readPack);
}

function without(list: ConfigValue, use: string): unknown[] {
  return list.items().flatMap((item) => (samePack(readPack(item).use, use) ? [] : [item.raw]));
}
