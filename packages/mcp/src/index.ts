export { McpClient } from "./mcp-client.js";
export { McpManager, type McpServerState } from "./mcp-manager.js";
export type { McpAuthStore, McpOptions, McpServerConfig } from "./options.js";
