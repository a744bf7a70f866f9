import { AgentError, type ToolRegistry } from "@zq/core";
import type { ConfigValue } from "../config/config-value.js";
import type { AgentConfig } from "../config/load-config.js";
import { PROJECT_SETTINGS, type SettingsScope, type SettingsSection } from "../config/settings.js";
import type { TrustItem } from "../config/trust.js";
import type { LoadedPacks, PackPorts, WantedPack } from "./loaded-packs.js";
import { fingerprint, localFile, type PackReference, packStore } from "./pack-reference.js";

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

/** The packs that the program gives, and those that the setting `toolPacks` names. */
export class ToolPacks {
  readonly #section: SettingsSection<Named[]>;
  #loaded: LoadedPacks | undefined;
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
      return this.#loaded?.setups() ?? [];
    });
  }

  async list(): Promise<ToolPackInfo[]> {
    await this.sync();
    return this.#wanted().map((wanted) => {
      const { use, scope } = wanted;
      const isTrusted = scope === "user" || this.agent.trust.has(wanted.item);
      const loaded = isTrusted ? this.#loaded?.stateOf(wanted) : undefined;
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
      // The others come first, so that a clash of names shows now and not at the next start.
      await this.#keep(this.#admitted().filter(({ id }) => id !== wanted.id));
      await (await this.#loader()).load(wanted);
      if (scope === "project") await this.#grant(wanted.item);
      if (!present) await this.#section.update(scope, (list) => [...without(list, use), use]);
    });
    return { use, scope, status: "loaded", tools: this.#loaded?.stateOf(wanted)?.tools ?? [] };
  }

  async remove(use: string, only?: SettingsScope): Promise<void> {
    const inScope = this.#wanted().filter(({ scope }) => scope === (only ?? scope));
    const found = inScope.filter((wanted) => samePack(wanted.use, use));
    if (found.length === 0) {
      const where = only ? ` in the ${only}'s settings` : "";
      throw new AgentError(
        "unknown_pack",
        `There is no tool pack "${use}"${where}. List the packs to see their names.`,
      );
    }
    if (found.some(({ given }) => given)) {
      throw new AgentError("not_allowed", `The tool pack ${use} comes with this program. Disable its tools instead.`);
    }
    for (const { scope } of found) await this.#section.update(scope, (list) => without(list, use));
    await this.sync();
  }

  sync(): Promise<void> {
    this.#inUse = true;
    return this.#inTurn(() => this.#keep(this.#admitted()));
  }

  close(): Promise<void> {
    return this.#inTurn(() => this.#keep([]));
  }

  async #keep(packs: WantedPack[]): Promise<void> {
    if (this.#loaded || packs.length > 0) await (await this.#loader()).keep(packs);
  }

  async #loader(): Promise<LoadedPacks> {
    const { LoadedPacks } = await import("./loaded-packs.js");
    this.#loaded ??= new LoadedPacks(this.agent, this.registry, this.ports);
    return this.#loaded;
  }

  /** A pack that both settings files name loads once, with the project's options. */
  #admitted(): WantedPack[] {
    const admitted = this.#wanted().filter(({ scope, item }) => scope === "user" || this.agent.trust.admits(item));
    const ofProject = admitted.filter(({ scope }) => scope === "project").map(({ id }) => id);
    return admitted.filter(({ scope, id }) => scope === "project" || !ofProject.includes(id));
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

  #wanted(): WantedPack[] {
    const given = (this.ports.given ?? []).map((pack): WantedPack => {
      const item = { file: "", name: pack.use, summary: "", content: "given" };
      return { id: `given ${pack.use}`, use: pack.use, options: {}, base: "", scope: "user", item, given: pack };
    });
    // A tenant's settings must never load code into this process.
    const scopes = this.agent.isolated ? [] : (["user", "project"] as const);
    const named = scopes.flatMap((scope) => this.#section.from(scope)?.map((one) => this.#want(one, scope)) ?? []);
    return [...given, ...named];
  }

  #want({ use, options }: Named, scope: SettingsScope): WantedPack {
    const { configDir, workspace } = this.agent;
    const reference = { use, options, base: scope === "user" ? configDir : workspace, store: packStore(configDir) };
    const summary =
      `runs ${use} inside zqagent ${Object.keys(options).length > 0 ? JSON.stringify(options) : ""}`.trim();
    const content = { use, options, code: fingerprint(reference) };
    const item = { file: PROJECT_SETTINGS, name: `tool pack ${use}`, summary, content };
    return { ...reference, id: localFile(reference) ?? use, scope, item };
  }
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
