import { join } from "node:path";
import { AgentError, type Extension, errorMessage, type ToolRegistry } from "@zq/core";
import type { ConfigValue } from "../config/config-value.js";
import type { AgentConfig } from "../config/load-config.js";
import { readEnvFile } from "../config/read-env-file.js";
import { PROJECT_SETTINGS, type SettingsScope, type SettingsSection } from "../config/settings.js";
import type { TrustItem } from "../config/trust.js";
import type { ImportedPack } from "./load-pack.js";
import { fingerprint, type PackReference, packStore } from "./pack-reference.js";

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
type Wanted = PackReference & { scope: SettingsScope; item: TrustItem; given?: ImportedPack };
type Loaded = {
  scope: SettingsScope;
  imported?: ImportedPack;
  tools: string[];
  extensions: Extension[];
  error?: string;
};

export interface PackPorts {
  /** The program's own packs, which load even where those of the settings may not. */
  given?: readonly ImportedPack[];
  /** The list that the agent's engines read their extensions from at each step. */
  extensions(): Extension[];
  registerSecret(secret: string): void;
}

/** The packs that the program gives, and those that the setting `toolPacks` names. */
export class ToolPacks {
  readonly #section: SettingsSection<Named[]>;
  readonly #loaded = new Map<string, Loaded>();
  #last: Promise<unknown> = Promise.resolve();
  #inUse = false;
  #granting = false;

  constructor(
    private readonly agent: AgentConfig,
    private readonly registry: ToolRegistry,
    private readonly ports: PackPorts,
  ) {
    this.#section = agent.settings.section("toolPacks", readPacks, { project: "always" });
    agent.trust.register(() => this.#wanted().flatMap(({ scope, item }) => (scope === "project" ? item : [])));
    // Before the next message, which a pack's hooks must see.
    agent.trust.onChange(() => (this.#inUse && !this.#granting ? this.sync() : undefined));
    agent.setup.packs.add(async () => {
      await this.sync();
      return [...this.#loaded.values()].flatMap(({ scope, imported }) =>
        imported ? { name: imported.pack.name, source: scope, ...imported.folders } : [],
      );
    });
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
    if (this.agent.isolated)
      throw new AgentError("not_allowed", "Tool packs are off here. Use a command tool or an MCP server.");
    const present = this.#wanted().find((wanted) => samePack(wanted.use, typed) && wanted.scope === scope);
    const use = present?.use ?? typed;
    const wanted = present ?? this.#want({ use, options: {} }, scope);
    await this.#inTurn(async () => {
      for (const key of this.#loaded.keys()) if (key.startsWith(`${scope} ${use} `)) await this.#unload(key);
      this.#loaded.set(keyOf(wanted), await this.#load(wanted));
      if (scope === "project") await this.#grant(wanted.item);
      if (!present) await this.#section.update(scope, (list) => [...without(list, use), use]);
    });
    return { use, scope, status: "loaded", tools: this.#loaded.get(keyOf(wanted))?.tools ?? [] };
  }

  async remove(use: string): Promise<void> {
    const found = this.#wanted().filter((wanted) => samePack(wanted.use, use));
    if (found.length === 0)
      throw new AgentError("unknown_pack", `There is no tool pack "${use}". List the packs to see their names.`);
    if (found.some(({ given }) => given)) {
      throw new AgentError("not_allowed", `The tool pack ${use} comes with this program. Disable its tools instead.`);
    }
    for (const { scope } of found) await this.#section.update(scope, (list) => without(list, use));
    await this.sync();
  }

  sync(): Promise<void> {
    this.#inUse = true;
    return this.#inTurn(async () => {
      const { trust, warnings } = this.agent;
      const admitted = this.#wanted().filter(({ scope, item }) => scope === "user" || trust.admits(item));
      const wanted = new Map(admitted.map((pack) => [keyOf(pack), pack]));
      for (const key of this.#loaded.keys()) if (!wanted.has(key)) await this.#unload(key);
      for (const [key, pack] of wanted) {
        if (this.#loaded.has(key)) continue;
        const loaded = await this.#load(pack).catch(
          (error): Loaded => ({ scope: pack.scope, tools: [], extensions: [], error: errorMessage(error) }),
        );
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

  /** The `sync` that a grant sets off would wait for the very work that grants. */
  async #grant(item: TrustItem): Promise<void> {
    this.#granting = true;
    try {
      await this.agent.trust.grant([item]);
    } finally {
      this.#granting = false;
    }
  }

  #inTurn(work: () => Promise<void>): Promise<void> {
    const done = this.#last.then(work);
    this.#last = done.catch(() => undefined);
    return done;
  }

  #wanted(): Wanted[] {
    const given = (this.ports.given ?? []).map((pack): Wanted => {
      const item = { file: "", name: pack.use, summary: "", content: "given" };
      return { use: pack.use, options: {}, base: "", scope: "user", item, given: pack };
    });
    // A tenant's settings must never load code into this process.
    const scopes = this.agent.isolated ? [] : (["user", "project"] as const);
    const named = scopes.flatMap((scope) => this.#section.from(scope)?.map((one) => this.#want(one, scope)) ?? []);
    return [...given, ...named];
  }

  #want({ use, options }: Named, scope: SettingsScope): Wanted {
    const { configDir, workspace } = this.agent;
    const reference = { use, options, base: scope === "user" ? configDir : workspace, store: packStore(configDir) };
    const summary =
      `runs ${use} inside zqagent ${Object.keys(options).length > 0 ? JSON.stringify(options) : ""}`.trim();
    const content = { use, options, code: fingerprint(reference) };
    return { ...reference, scope, item: { file: PROJECT_SETTINGS, name: `tool pack ${use}`, summary, content } };
  }

  async #load(wanted: Wanted): Promise<Loaded> {
    const { workspace, warnings } = this.agent;
    const { importPack, startPack } = await import("./load-pack.js");
    const imported = wanted.given ?? (await importPack(wanted, (name) => this.#variable(name, wanted.scope)));
    const { pack, secrets } = imported;
    for (const secret of Object.values(secrets)) this.ports.registerSecret(secret);
    for (const text of imported.warnings) warnings.add(text);
    const { tools, extensions } = await startPack(imported, { workspace, options: wanted.options, secrets });
    const instructing: Extension[] = pack.instructions ? [{ instructions: () => pack.instructions }] : [];
    const loaded: Loaded = { scope: wanted.scope, imported, tools: [], extensions: [] };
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
    loaded.extensions = [...instructing, ...extensions];
    this.ports.extensions().push(...loaded.extensions);
    return loaded;
  }

  #variable(name: string, scope: SettingsScope): string | undefined {
    const { env, workspace } = this.agent;
    return env[name] ?? (scope === "project" ? readEnvFile(join(workspace, ".env"))[name] : undefined);
  }

  async #unload(key: string): Promise<void> {
    const loaded = this.#loaded.get(key);
    this.#loaded.delete(key);
    if (loaded) await this.#free(loaded);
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
