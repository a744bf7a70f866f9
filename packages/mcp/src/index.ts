export type { McpCatalog, McpPrompt, McpResource } from "./catalog/read-catalog.js";
export { McpClient } from "./mcp-client.js";
export { McpManager, type McpServerState } from "./mcp-manager.js";
export type { McpAuthStore, McpOptions, McpServerConfig } from "./options.js";
export { toolName as mcpToolName } from "./tools/tool-name.js";
