import { AgentError } from "@zq/core";
import { type Item, pages } from "../catalog/pages.js";
import type { Connection } from "../connection/connection.js";

const MAX_TOOLS = 1000;
const MAX_PAGES = 200;
const MAX_DESCRIPTION = 4000;

export interface ListedTool {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
  /** It runs only as a task. */
  isTask: boolean;
}

/** Every page of a server's tools. */
export async function listTools(connection: Connection): Promise<ListedTool[]> {
  const found = new Map<string, ListedTool>();
  let count = 0;
  for await (const tools of pages(connection, "tools")) {
    for (const tool of tools) if (typeof tool.name === "string") found.set(tool.name, readTool(tool.name, tool));
    count++;
    if (found.size > MAX_TOOLS || count > MAX_PAGES) {
      const text = `It lists over ${MAX_TOOLS} tools or ${MAX_PAGES} pages. Have it offer fewer.`;
      throw new AgentError("mcp_failed", text);
    }
  }
  return [...found.values()];
}

function readTool(name: string, { description, title, inputSchema, execution }: Item): ListedTool {
  const { $schema: _, ...schema } = JSON.parse(JSON.stringify(inputSchema ?? {}), withoutForeignPattern);
  return {
    name,
    description: String(description ?? title ?? name).slice(0, MAX_DESCRIPTION),
    parameters: { type: "object", ...schema },
    isTask: (execution as Item | undefined)?.taskSupport === "required",
  };
}

/** A pattern that only Python or Go can read is left for the server to check. The model finds it in the description. */
function withoutForeignPattern(_: string, node: unknown): unknown {
  const pattern = (node as Item | null)?.pattern;
  if (typeof pattern !== "string" || compiles(pattern) || compiles(pattern, "u")) return node;
  const { pattern: _pattern, description = "", ...rest } = node as Item;
  return { ...rest, description: `${description} Must match ${pattern}`.trim() };
}

function compiles(pattern: string, flags?: string): boolean {
  try {
    return Boolean(new RegExp(pattern, flags));
  } catch {
    return false;
  }
}
