import { AgentError } from "@zq/core";
import type { Connection } from "../connection/connection.js";

const MAX_TOOLS = 1000;
const MAX_PAGES = 200;
const MAX_DESCRIPTION = 4000;

export interface ListedTool {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
}

/** Every page of a server's tools. A cursor that comes round again ends the list. */
export async function listTools(connection: Connection): Promise<ListedTool[]> {
  const found = new Map<string, ListedTool>();
  const cursors = new Set<string | undefined>();
  for (let cursor: string | undefined; !cursors.has(cursor); ) {
    cursors.add(cursor);
    const { tools, nextCursor } = await connection.listTools(cursor);
    for (const tool of Array.isArray(tools) ? tools : []) {
      if (typeof tool?.name !== "string") continue;
      const { $schema: _, ...schema } = tool.inputSchema ?? {};
      const description = String(tool.description ?? tool.title ?? tool.name).slice(0, MAX_DESCRIPTION);
      found.set(tool.name, { name: tool.name, description, parameters: { type: "object", ...schema } });
    }
    if (found.size > MAX_TOOLS || cursors.size > MAX_PAGES) {
      throw new AgentError(
        "mcp_failed",
        `It lists over ${MAX_TOOLS} tools or ${MAX_PAGES} pages. Have it offer fewer.`,
      );
    }
    cursor = typeof nextCursor === "string" ? nextCursor : undefined;
  }
  return [...found.values()];
}
