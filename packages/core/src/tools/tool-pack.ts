import type { Extension } from "../engine/extension.js";
import type { Tool } from "./tool.js";

/** What a pack is told when an agent loads it. */
export interface PackContext {
  workspace: string;
  /** What the settings give the pack. */
  options: Record<string, unknown>;
  /** The values of the variables that the pack declares in `secrets`. One that is not set is missing. */
  secrets?: Readonly<Record<string, string>>;
}

/** What a package or a module adds to an agent. Its folders are relative to that module, as an import is. */
export interface ToolPack {
  /** Shown as the source of its tools. */
  name: string;
  /** A function is called once for each agent. */
  tools: Tool[] | ((setup: PackContext) => Tool[] | Promise<Tool[]>);
  /** Added to the system prompt. */
  instructions?: string;
  /** A folder like `.agent/skills`. */
  skills?: string;
  /** A folder like `.agent/commands`. */
  commands?: string;
  /** A folder of Markdown agents. */
  agents?: string;
  /** Hooks around each step, which run after the agent's own. A function is called once for each agent. */
  extensions?: Extension[] | ((setup: PackContext) => Extension[] | Promise<Extension[]>);
  /** The environment variables that it needs. Their values are kept out of results, journals and child processes. */
  secrets?: readonly string[];
  /** Called when the pack is removed or the agent closes. */
  close?(): void | Promise<void>;
}

/** Types the default export of a tool pack. */
export function defineToolPack(pack: Omit<ToolPack, "tools"> & Partial<Pick<ToolPack, "tools">>): ToolPack {
  return pack.tools ? (pack as ToolPack) : { ...pack, tools: [] };
}
