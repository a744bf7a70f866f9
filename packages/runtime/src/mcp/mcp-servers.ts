import { join } from "node:path";
import { AgentError, errorMessage, type ToolRegistry } from "@zq/core";
import { McpManager, type McpOptions, type McpServerConfig } from "@zq/mcp";
import { ConfigFile } from "../config/config-file.js";
import { ConfigValue } from "../config/config-value.js";
import type { AgentConfig } from "../config/load-config.js";
import type { SecretBox } from "../secrets/secret-box.js";
import type { RuntimeExtension } from "../session/runtime-extension.js";
import { createAuthStore } from "./create-auth-store.js";
import { expandVariables } from "./expand-variables.js";
import { checkServerName, MCP_FILE, readServerEntry, SERVER_KEYS, type ServerEntry, targetOf } from "./server-entry.js";

const MAX_SERVERS = 100;
const READY_TIMEOUT_MS = 15_000;

/** It never holds the values of `env` or `headers`. */
export interface McpServerInfo {
  name: string;
  transport: "stdio" | "http";
  /** Its command line or URL. */
  target: string;
  enabled: boolean;
  /** An `idle` server connects before the next model request. */
  status: "idle" | "connecting" | "connected" | "failed" | "disabled" | "untrusted";
  error?: string;
  tools: string[];
}

/** The servers of `.agent/mcp.json`. A change resolves once the server has connected or failed. */
export interface McpServers {
  list(): McpServerInfo[];
  /** Connects them in the background. Without it, a model request waits for them, for up to 15 seconds. */
  start(): void;
  /** Saves, trusts and connects a server, in place of any of that name. */
  add(name: string, config: McpServerConfig): Promise<McpServerInfo>;
  remove(name: string): Promise<void>;
  setEnabled(name: string, enabled: boolean): Promise<McpServerInfo>;
  /** Lists the tools of one server, or of all, again. A failed one is tried again. */
  refresh(name?: string): Promise<McpServerInfo[]>;
  /** Signs in with OAuth. `show` puts the page in front of the user. */
  login(name: string, show: (url: string) => void | Promise<void>): Promise<McpServerInfo>;
}

interface McpPorts extends Pick<McpOptions, "spawn" | "fetch"> {
  variable(name: string): string | undefined;
  box: SecretBox;
  /** Adds a string to the secrets of the agent. */
  registerSecret(secret: string): void;
}

export function createMcpServers(
  agent: AgentConfig,
  registry: ToolRegistry,
  { variable, box, registerSecret, ...ports }: McpPorts,
): { mcp: McpServers; extension: RuntimeExtension } {
  const { workspace, warnings, trust } = agent;
  const file = new ConfigFile(join(workspace, MCP_FILE), warnings, agent);
  const follow = file.follow((root) => {
    for (const problem of root.unknownKeys(["mcpServers", "version", "$schema"])) warnings.add(problem.message);
    const servers = root.get("mcpServers").entries();
    if (servers.length > MAX_SERVERS)
      throw root.get("mcpServers").problem(`has over ${MAX_SERVERS} servers. Keep fewer.`);
    return servers.flatMap(([name, value]) => {
      const entry = warnings.attempt(() => readServerEntry(name, value));
      for (const problem of entry ? value.unknownKeys(SERVER_KEYS) : []) warnings.add(problem.message);
      return entry ?? [];
    });
  });
  const entries = (): ServerEntry[] => follow() ?? [];
  trust.register(() => entries().flatMap(({ enabled, item }) => (enabled ? item : [])));

  const manager = new McpManager(registry, {
    ...ports,
    cwd: workspace,
    authStore: createAuthStore(agent, box, registerSecret),
  });
  manager.onChange = ({ error }) => error && warnings.add(error);
  /** What each server was started with, and why that did not even begin. */
  const started = new Map<string, { config: string; error?: string; settled?: Promise<unknown> }>();
  let background = false;
  let waited: Promise<void> | undefined;

  function sync(): void {
    const wanted = entries().filter(({ enabled, item }) => enabled && trust.admits(item));
    for (const name of started.keys()) {
      const entry = wanted.find((candidate) => candidate.name === name);
      if (JSON.stringify(entry?.config) === started.get(name)?.config) continue;
      started.delete(name);
      void manager.remove(name);
    }
    for (const { name, config } of wanted.filter((entry) => !started.has(entry.name))) {
      try {
        const expanded = expandVariables(config, variable);
        expanded.secrets.forEach(registerSecret);
        started.set(name, { config: JSON.stringify(config), settled: manager.add(name, expanded.config) });
        waited = undefined;
      } catch (problem) {
        const error = `MCP server ${name}: ${errorMessage(problem)}`;
        started.set(name, { config: JSON.stringify(config), error });
        warnings.add(error);
      }
    }
  }

  function ready(): Promise<void> {
    waited ??= manager.ready(READY_TIMEOUT_MS);
    return waited;
  }

  function describe({ name, config, enabled, item }: ServerEntry): McpServerInfo {
    const error = started.get(name)?.error;
    const status = !enabled ? "disabled" : !trust.has(item) ? "untrusted" : error ? "failed" : "idle";
    const transport = "url" in config ? "http" : "stdio";
    const running = status === "idle" ? manager.list().find((state) => state.name === name) : undefined;
    return { name, transport, target: targetOf(config), enabled, status, error, tools: [], ...running };
  }

  function find(name: string): ServerEntry {
    const entry = entries().find((candidate) => candidate.name === name);
    if (entry) return entry;
    const known = entries().map((candidate) => candidate.name);
    throw new AgentError("unknown_server", `There is no MCP server "${name}". Known: ${known.join(", ") || "none"}.`);
  }

  async function settled(name: string): Promise<McpServerInfo> {
    sync();
    await started.get(name)?.settled;
    return describe(find(name));
  }

  const mcp: McpServers = {
    list: () => entries().map(describe),
    start() {
      background = true;
      sync();
    },
    async add(name, config) {
      checkServerName(name);
      const problem = (_: unknown, text: string): AgentError => new AgentError("bad_config", text);
      const { item } = readServerEntry(name, new ConfigValue({ value: {}, problem }, config, [name]));
      if (entries().length >= MAX_SERVERS) throw problem(name, `There are ${MAX_SERVERS} servers. Remove one first.`);
      await trust.grant([item]);
      await file.update((root) => [[[...root.get("mcpServers").at, name], config]]);
      return settled(name);
    },
    async remove(name) {
      const { item } = find(name);
      await file.update((root) => [[[...root.get("mcpServers").at, name], undefined]]);
      started.delete(name);
      await Promise.all([manager.remove(name), trust.revoke([item])]);
    },
    async setEnabled(name, enabled) {
      find(name);
      await file.update((root) => {
        const server = root.get("mcpServers").get(name);
        const off = server.get("enabled").missing ? [] : [server.get("enabled").at];
        return [
          ...off.map((at): [typeof at, undefined] => [at, undefined]),
          [server.get("disabled").at, enabled ? undefined : true],
        ];
      });
      return settled(name);
    },
    refresh(only) {
      const names = (only === undefined ? entries() : [find(only)]).map(({ name }) => name);
      for (const name of names) {
        const running = started.get(name);
        if (running?.settled) running.settled = manager.refresh(name);
        else started.delete(name);
      }
      return Promise.all(names.map(settled));
    },
    async login(name, show) {
      await settled(name);
      await manager.login(name, show);
      return describe(find(name));
    },
  };

  trust.onChange(() => (background || started.size > 0 ? sync() : undefined));
  const extension: RuntimeExtension = {
    async beforeModel() {
      sync();
      if (!background) await ready();
      await manager.changesApplied();
    },
    async beforeCalls(calls) {
      if (!calls.some(({ name }) => name.startsWith("mcp__") && !registry.has(name))) return;
      sync();
      await ready();
    },
    close: () => manager.close(),
  };
  return { mcp, extension };
}
