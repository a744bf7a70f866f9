import type { Tool, ToolFilter } from "./tool.js";

export function allowlist(...names: string[]): ToolFilter {
  return (tool) => names.includes(tool.name);
}

export function denylist(...names: string[]): ToolFilter {
  return (tool) => !names.includes(tool.name);
}

export function pattern(regex: RegExp): ToolFilter {
  // Unlike test(), search() keeps no position between calls when the expression has the g flag.
  return (tool) => tool.name.search(regex) !== -1;
}

export function all(...filters: ToolFilter[]): ToolFilter {
  return (tool) => filters.every((filter) => filter(tool));
}

export function any(...filters: ToolFilter[]): ToolFilter {
  return (tool) => filters.some((filter) => filter(tool));
}

export function filterTools(tools: Tool[], filter: ToolFilter): Tool[] {
  return tools.filter((tool) => filter(tool));
}
