import { AgentError, errorMessage, type Tool, type ToolRegistry } from "@zq/core";
import type { McpCatalog } from "./catalog/read-catalog.js";
import { resourceTools } from "./catalog/resource-tools.js";
import { McpClient } from "./mcp-client.js";
import type { McpOptions, McpServerConfig } from "./options.js";

const CHANGE_WAIT_MS = 2000;

export interface McpServerState {
  name: string;
  status: "connecting" | "connected" | "failed";
  /** Why it failed, or which of its tools were left out. */
  error?: string;
  /** Its tools, by their names in the registry. */
  tools: string[];
}

interface Server {
  client: McpClient;
  state: McpServerState;
  catalog?: McpCatalog;
  /** The end of the latest listing. It never rejects. */
  listed: Promise<void>;
  stale: boolean;
  /** The end of the wait for a change that the server announced. */
  changed?: Promise<void>;
}

/** Keeps the tools of any number of servers in a registry. No server waits for another. */
export class McpManager {
  /** Called when a server's state has changed. */
  onChange?: (state: McpServerState) => void;
  readonly #registry: ToolRegistry;
  readonly #options: McpOptions;
  readonly #servers = new Map<string, Server>();
  readonly #closing = new Set<Promise<void>>();

  constructor(registry: ToolRegistry, options: McpOptions = {}) {
    this.#registry = registry;
    this.#options = options;
  }

  list(): McpServerState[] {
    return [...this.#servers.values()].map(({ state }) => state);
  }

  /** A server's instructions, prompts and resources, as of its latest listing. */
  catalog(name: string): McpCatalog | undefined {
    return this.#servers.get(name)?.catalog;
  }

  /** The way to a server's prompts and resources. */
  client(name: string): McpClient {
    return this.#find(name).client;
  }

  /** Connects a server, in place of any of that name. Resolves once its tools are registered or it has failed. */
  async add(name: string, config: McpServerConfig): Promise<McpServerState> {
    void this.remove(name);
    const client = new McpClient(name, config, this.#options);
    const state: McpServerState = { name, status: "connecting", tools: [] };
    const server: Server = { client, state, listed: Promise.resolve(), stale: false };
    client.onToolsChanged = () => {
      server.changed = atMost(CHANGE_WAIT_MS, this.#relist(server));
    };
    client.onLost = (error) => this.#update(server, { ...server.state, status: "failed", error });
    this.#servers.set(name, server);
    return this.#relist(server);
  }

  /** Takes its tools out at once, and resolves when it has ended. */
  async remove(name: string): Promise<void> {
    const server = this.#servers.get(name);
    if (!server) return;
    this.#servers.delete(name);
    for (const tool of server.state.tools) this.#unregister(name, tool);
    const closing = server.client.close();
    this.#closing.add(closing);
    await closing;
    this.#closing.delete(closing);
  }

  /** Lists a server's tools again, connecting first if need be. */
  async refresh(name: string): Promise<McpServerState> {
    return this.#relist(this.#find(name));
  }

  /** See `McpClient.login`. */
  async login(name: string, authorize: NonNullable<McpOptions["authorize"]>): Promise<McpServerState> {
    await this.#find(name).client.login(authorize);
    return this.refresh(name);
  }

  /** Resolves when every server has listed its tools or failed, or after `timeoutMs`. */
  ready(timeoutMs: number): Promise<void> {
    return atMost(timeoutMs, Promise.all([...this.#servers.values()].map(({ listed }) => listed)));
  }

  /** Resolves when the changes that servers have announced are in the registry, or are two seconds old. */
  async changesApplied(): Promise<void> {
    await Promise.all([...this.#servers.values()].map(({ changed }) => changed));
  }

  async close(): Promise<void> {
    await Promise.all([...this.#servers.keys()].map((name) => this.remove(name)).concat([...this.#closing]));
  }

  #find(name: string): Server {
    const server = this.#servers.get(name);
    if (server) return server;
    throw new AgentError("unknown_server", `No MCP server "${name}" is running. List the servers to see their state.`);
  }

  /** Any number of requests during one listing lead to one more. */
  async #relist(server: Server): Promise<McpServerState> {
    if (!server.stale) server.listed = server.listed.then(() => this.#list(server));
    server.stale = true;
    await server.listed;
    return server.state;
  }

  async #list(server: Server): Promise<void> {
    const { name } = server.state;
    server.stale = false;
    if (this.#servers.get(name) !== server) return;
    try {
      const own = await server.client.listTools();
      const catalog = await server.client.catalog();
      if (this.#servers.get(name) !== server) return;
      server.catalog = catalog;
      const problems = catalog.problems.map((problem) => `MCP server ${name}: ${problem}`);
      const isFree = (added: Tool): boolean => !own.some((tool) => tool.name === added.name);
      const tools = [...own, ...resourceTools(server.client, catalog).filter(isFree)].flatMap((tool) => {
        try {
          this.#registry.register(tool, `mcp:${name}`);
          return tool.name;
        } catch (error) {
          problems.push(errorMessage(error));
          return [];
        }
      });
      for (const tool of server.state.tools) if (!tools.includes(tool)) this.#unregister(name, tool);
      this.#update(server, { name, status: "connected", tools, error: problems.slice(0, 3).join(" ") || undefined });
    } catch (error) {
      this.#update(server, { ...server.state, status: "failed", error: errorMessage(error) });
    }
  }

  #unregister(server: string, tool: string): void {
    if (this.#registry.get(tool)?.source === `mcp:${server}`) this.#registry.remove(tool);
  }

  #update(server: Server, state: McpServerState): void {
    server.state = state;
    if (this.#servers.get(state.name) === server) this.onChange?.(state);
  }
}

async function atMost(timeoutMs: number, work: Promise<unknown>): Promise<void> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise((resolve) => {
    timer = setTimeout(resolve, timeoutMs);
  });
  await Promise.race([work, late]);
  clearTimeout(timer);
}
