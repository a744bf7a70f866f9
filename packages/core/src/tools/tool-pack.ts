import type { Tool } from "./tool.js";

/** Tools that a package or a module adds to an agent. */
export interface ToolPack {
  /** Shown as the source of its tools. */
  name: string;
  /** A function is called once for each agent, with the `options` that the settings give the pack. */
  tools: Tool[] | ((setup: { workspace: string; options: Record<string, unknown> }) => Tool[] | Promise<Tool[]>);
  /** Called when the pack is removed or the agent closes. */
  close?(): void | Promise<void>;
}

/** Types the default export of a tool pack. */
export function defineToolPack(pack: ToolPack): ToolPack {
  return pack;
}
