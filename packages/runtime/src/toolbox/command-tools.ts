import { join } from "node:path";
import { AgentError, type Tool, type ToolRegistry } from "@zq/core";
import { ConfigFile } from "../config/config-file.js";
import { ConfigValue } from "../config/config-value.js";
import type { AgentConfig } from "../config/load-config.js";
import type { TrustItem } from "../config/trust.js";
import { type CommandToolConfig, commandTool } from "./command-tool.js";

const FILE = ".agent/tools.json";
export const COMMAND_SOURCE = "cli:command";
const MAX_TOOLS = 200;

interface Entry {
  tool: Tool;
  command: string;
  item: TrustItem;
}

/** `.agent/tools.json`: the command tools, and the names of the tools from any source that are switched off. */
export class CommandTools {
  readonly #file: ConfigFile;
  readonly #read: () => { entries: Entry[]; disabled: string[] } | undefined;
  /** As of the last `sync`. */
  disabled: readonly string[] = [];

  constructor(
    private readonly agent: AgentConfig,
    private readonly registry: ToolRegistry,
  ) {
    const { workspace, warnings, trust } = agent;
    this.#file = new ConfigFile(join(workspace, FILE), warnings, agent);
    this.#read = this.#file.follow((root) => {
      for (const problem of root.unknownKeys(["tools", "disabled", "version", "$schema"]))
        warnings.add(problem.message);
      const tools = root.get("tools").entries();
      if (tools.length > MAX_TOOLS) throw root.get("tools").problem(`has over ${MAX_TOOLS} tools. Keep fewer.`);
      const entries = tools.flatMap(([name, value]) => warnings.attempt(() => this.#entry(name, value)) ?? []);
      return { entries, disabled: root.get("disabled").strings() };
    });
    trust.register(() => this.#read()?.entries.map(({ item }) => item) ?? []);
  }

  commandOf(name: string): string | undefined {
    return this.#read()?.entries.find(({ tool }) => tool.name === name)?.command;
  }

  sync(): void {
    const { registry } = this;
    const { entries = [], disabled = [] } = this.#read() ?? {};
    const wanted = entries.filter(({ item }) => this.agent.trust.admits(item)).map(({ tool }) => tool);
    for (const tool of registry.getAll()) {
      if (registry.get(tool.name)?.source === COMMAND_SOURCE && !wanted.includes(tool)) registry.remove(tool.name);
    }
    for (const tool of wanted) if (!registry.has(tool.name)) registry.register(tool, COMMAND_SOURCE);
    this.disabled = disabled;
  }

  async add(name: string, config: CommandToolConfig): Promise<void> {
    const problem = (_: unknown, text: string): AgentError => new AgentError("bad_config", text);
    const { item } = this.#entry(name, new ConfigValue({ value: {}, problem }, config, [name]));
    await this.#file.update((root) => {
      if (root.get("tools").entries().length >= MAX_TOOLS)
        throw problem(name, `There are ${MAX_TOOLS} tools. Remove one.`);
      return [[[...root.get("tools").at, name], config]];
    });
    await this.agent.trust.grant([item]);
  }

  async remove(name: string): Promise<void> {
    await this.#file.update((root) => [[[...root.get("tools").at, name], undefined]]);
    if (this.disabled.includes(name)) await this.setEnabled(name, true);
    await this.agent.trust.revoke([{ file: FILE, name: `tool ${name}` }]);
  }

  setEnabled(name: string, enabled: boolean): Promise<void> {
    return this.#file.update((root) => {
      const others = root
        .get("disabled")
        .strings()
        .filter((other) => other !== name);
      return [[root.get("disabled").at, enabled ? others : [...others, name]]];
    });
  }

  #entry(name: string, value: ConfigValue): Entry {
    if (!/^(?!mcp__)[A-Za-z][\w-]{0,63}$/.test(name)) {
      throw value.problem("is no valid tool name. Start with a letter, and use up to 64 letters, digits, _ and -.");
    }
    if (this.registry.has(name) && this.registry.get(name)?.source !== COMMAND_SOURCE) {
      throw value.problem("is the name of another tool. Choose a different one.");
    }
    const short = typeof value.raw === "string";
    const command = (short ? value : value.get("command")).string();
    if (!command) throw value.problem('needs a "command".');
    const description = short ? undefined : value.get("description").string() || undefined;
    const timeoutSeconds = short ? undefined : value.get("timeoutSeconds").number(1, 3600);
    const content = { command, description, timeoutSeconds };
    for (const problem of short ? [] : value.unknownKeys(Object.keys(content)))
      this.agent.warnings.add(problem.message);
    try {
      const tool = commandTool(name, content, () => this.registry.lookup("run_shell"));
      return { tool, command, item: { file: FILE, name: `tool ${name}`, summary: command, content } };
    } catch (error) {
      throw AgentError.is(error) ? value.problem(`has a fault. ${error.message}`) : error;
    }
  }
}
