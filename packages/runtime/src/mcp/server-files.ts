import { existsSync } from "node:fs";
import { join } from "node:path";
import { AgentError } from "@zq/core";
import type { McpServerConfig } from "@zq/mcp";
import { ConfigFile } from "../config/config-file.js";
import { ConfigValue } from "../config/config-value.js";
import type { JsonChange } from "../config/json-file.js";
import type { AgentConfig } from "../config/load-config.js";
import type { SettingsScope } from "../config/settings.js";
import type { FoundFile } from "../setup/setup.js";
import { needsTrust } from "./needs-trust.js";
import { otherAgentsPaths } from "./other-agents-paths.js";
import type { ServerFile } from "./other-agents-servers.js";
import { checkServerName, MAX_SERVERS, MCP_FILE, readServerEntry, type ServerEntry } from "./server-entry.js";
import { readServerList, serversIn, unusedTopKeys } from "./server-list.js";

interface OwnFile {
  file: ConfigFile;
  source: ServerEntry["source"];
  /** `disabled` names servers of other agents, whose files are never written. */
  read(): { entries: ServerEntry[]; disabled: string[] } | undefined;
}

/** The servers of all files: ours, which win and can be changed, and those of other agents. */
export class ServerFiles {
  readonly #agent: AgentConfig;
  readonly #own: Record<SettingsScope, OwnFile>;
  #others: (() => ServerFile[]) | undefined;

  constructor(agent: AgentConfig) {
    const userPath = join(agent.configDir, "mcp.json");
    this.#agent = agent;
    this.#own = {
      project: this.#follow(
        new ConfigFile(join(agent.workspace, MCP_FILE), agent.warnings, agent),
        MCP_FILE,
        "project",
      ),
      user: this.#follow(new ConfigFile(userPath, agent.warnings), userPath, "user"),
    };
  }

  /** Loads the readers for other agents' files, once there is such a file. */
  async loadReaders(): Promise<void> {
    if (this.#others || !this.#agent.setup.readsOtherAgents) return;
    const paths = otherAgentsPaths(this.#agent);
    const { claudeUserSettings: _, ...lists } = paths;
    if (!Object.values(lists).some((path) => path && existsSync(path))) return;
    const { otherAgentsServers } = await import("./other-agents-servers.js");
    this.#others ??= otherAgentsServers(this.#agent, paths);
  }

  entries(): ServerEntry[] {
    const own = [this.#own.project.read(), this.#own.user.read()].flatMap((file) => file ?? []);
    const disabled = own.flatMap((file) => file.disabled);
    const winners = new Map<string, ServerEntry>();
    for (const entry of [...own, ...this.#otherFiles()].flatMap(({ entries }) => entries)) {
      if (winners.has(entry.id)) continue;
      winners.set(entry.id, disabled.includes(entry.name) ? { ...entry, enabled: false } : entry);
    }
    return [...winners.values()];
  }

  find(name: string): ServerEntry {
    const entries = this.entries();
    const entry = entries.find((one) => one.name === name) ?? entries.find(({ id }) => id === name);
    if (entry) return entry;
    const known = entries.map((one) => one.name).join(", ") || "none";
    throw new AgentError("unknown_server", `There is no MCP server "${name}". Known: ${known}.`);
  }

  /** What was taken from the files of other agents, and what was not. */
  found(): FoundFile[] {
    const winners = new Map(this.entries().map((entry) => [entry.id, entry]));
    const found = new Map<string, FoundFile & { count: number; unused: string[] }>();
    for (const { path, entries, unused } of this.#otherFiles()) {
      if (entries.length + unused.length === 0) continue;
      const file = found.get(path) ?? { path, count: 0, unused: [] };
      found.set(path, file);
      file.unused.push(...unused.map(({ key }) => key));
      for (const { id, name, item } of entries) {
        const winner = winners.get(id);
        if (winner?.item === item) file.count++;
        else file.unused.push(`${name} (${winner?.source.file} wins)`);
      }
    }
    return [...found.values()];
  }

  async add(name: string, config: McpServerConfig, scope: SettingsScope): Promise<void> {
    checkServerName(name);
    const { file, source, read } = this.#own[scope];
    const problem = (_: unknown, text: string): AgentError => new AgentError("bad_config", text);
    const entry = readServerEntry(name, new ConfigValue({ value: {}, problem }, config, [name]), source);
    const others = read()?.entries.filter(({ id }) => id !== entry.id) ?? [];
    if (others.length >= MAX_SERVERS) throw problem(name, `There are ${MAX_SERVERS} servers. Remove one first.`);
    if (needsTrust(entry, this.#agent)) await this.#agent.trust.grant([entry.item]);
    await file.update((root) => [[[...serversIn(root).at, name], config]]);
    await this.#unlist(name);
  }

  async remove({ name, source }: ServerEntry): Promise<void> {
    if (source.owner) {
      const text = `${name} is in ${source.file}, which is ${source.owner}'s and is never changed. Disable it instead.`;
      throw new AgentError("not_allowed", text);
    }
    await this.#own[source.scope].file.update((root) => [[serversIn(root).get(name).at, undefined]]);
  }

  async setEnabled({ name, source }: ServerEntry, enabled: boolean): Promise<void> {
    const { file } = this.#own[source.scope];
    if (enabled) await this.#unlist(name);
    if (!source.owner) {
      await file.update((root) => {
        const server = serversIn(root).get(name);
        const stale: JsonChange[] = server.get("enabled").missing ? [] : [[server.get("enabled").at, undefined]];
        return [...stale, [server.get("disabled").at, enabled ? undefined : true]];
      });
    } else if (!enabled) {
      await file.update((root) => [[root.get("disabled").at, [...new Set([...root.get("disabled").strings(), name])]]]);
    } else if (!this.find(name).enabled) {
      const text = `${name} is switched off in the files of ${source.owner}, which are never changed. Enable it there.`;
      throw new AgentError("not_allowed", text);
    }
  }

  /** Takes a name out of the lists of disabled servers. */
  async #unlist(name: string): Promise<void> {
    for (const { file, read } of Object.values(this.#own)) {
      if (!read()?.disabled.includes(name)) continue;
      await file.update((root) => {
        const list = root.get("disabled");
        const rest = list.strings().filter((one) => one !== name);
        return [[list.at, rest.length > 0 ? rest : undefined]];
      });
    }
  }

  #otherFiles(): ServerFile[] {
    return this.#others && this.#agent.setup.readsOtherAgents ? this.#others() : [];
  }

  #follow(file: ConfigFile, label: string, scope: SettingsScope): OwnFile {
    const { warnings } = this.#agent;
    const source = { file: label, scope };
    const read = file.follow((root) => {
      const { entries, unused } = readServerList(serversIn(root), source, warnings);
      for (const { problem } of [...unusedTopKeys(root, "disabled"), ...unused]) warnings.add(problem.message);
      return { entries, disabled: warnings.attempt(() => root.get("disabled").strings()) ?? [] };
    });
    return { file, source, read };
  }
}
