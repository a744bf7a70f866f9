import { type Tool, type ToolResult, toolSuccess } from "@zq/core";
import type { CallContext } from "../tools/open-call.js";
import { toolName } from "../tools/tool-name.js";
import type { McpCatalog } from "./read-catalog.js";

const MAX_SHOWN = 100;

interface Reader {
  name: string;
  readResource(uri: string, context?: CallContext): Promise<ToolResult>;
}

/** The model's way to a server's resources. They are named like its own tools, so that its rules cover them. */
export function resourceTools(server: Reader, { resources, resourceTemplates }: McpCatalog): Tool[] {
  const all = [...resourceTemplates, ...resources];
  if (all.length === 0) return [];
  const list: Tool = {
    name: toolName(server.name, "list_resources"),
    description: `Lists the resources of ${server.name}. Fill in any {variable} of a URI before you read it.`,
    parameters: { type: "object", properties: { filter: { type: "string", description: "Text that they contain" } } },
    risk: "read",
    kind: "other",
    async execute({ filter = "" }) {
      const lines = all.map(({ uri, name, description }) => [...new Set([uri, name, description])].join("  ").trim());
      const found = lines.filter((line) => line.toLowerCase().includes(String(filter).toLowerCase()));
      const more = found.length > MAX_SHOWN ? [`And ${found.length - MAX_SHOWN} more. Narrow the filter.`] : [];
      return toolSuccess([...found.slice(0, MAX_SHOWN), ...more].join("\n") || `None of the ${all.length} matches.`);
    },
  };
  const read: Tool = {
    name: toolName(server.name, "read_resource"),
    description: `Reads a resource of ${server.name}.`,
    parameters: { type: "object", properties: { uri: { type: "string" } }, required: ["uri"] },
    risk: "read",
    kind: "other",
    // The model's URI goes to the server, and may name anything that the server can reach.
    requireApproval: true,
    title: ({ uri }) => (typeof uri === "string" ? uri : undefined),
    // A tool that reads is dropped when it asks, so the server's questions are declined.
    execute: ({ uri }, context) => server.readResource(String(uri), context && { ...context, request: undefined }),
  };
  return [list, read];
}
