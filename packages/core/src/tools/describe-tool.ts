import { type CallLabel, TOOL_KINDS, type ToolKind, type ToolTraits } from "../protocol/calls.js";
import { undescribedTool } from "../protocol/undescribed-tools.js";
import { riskOf, type Tool } from "./tool.js";

/** Secrets are taken out of a stored title as whole strings, so a longer one is left out, never cut. */
const MAX_TITLE_LENGTH = 2000;

/** A tool's kind and traits, with the defaults filled in. */
export function describeTool(tool: Tool): ToolTraits & { kind: ToolKind } {
  const parallel = riskOf(tool) === "read" && !tool.sequential;
  const kind = TOOL_KINDS.find((known) => known === tool.kind);
  if (!kind && !tool.traits) return { parallel, ...undescribedTool(tool.name) };
  return { parallel, ...tool.traits, kind: kind ?? "other" };
}

/** What a tool says about a call, for the journal. Undefined for a tool that does not describe itself. */
export function labelOf(tool: Tool | undefined, args: Record<string, unknown>): CallLabel | undefined {
  if (!tool || !(tool.kind || tool.title || tool.traits)) return undefined;
  const { kind, quiet } = describeTool(tool);
  const title = titleOf(tool, args);
  return { kind, ...(title !== undefined && { title }), ...(quiet && { quiet }) };
}

function titleOf(tool: Tool, args: Record<string, unknown>): string | undefined {
  try {
    const title = typeof tool.title === "function" ? tool.title(tool.normalize?.(args) ?? args) : tool.title;
    return typeof title === "string" && title.length <= MAX_TITLE_LENGTH ? title : undefined;
  } catch {
    // Validation tells the model what is wrong with these arguments.
    return undefined;
  }
}
