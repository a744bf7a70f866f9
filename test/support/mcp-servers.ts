import { fileURLToPath } from "node:url";

const node = (path: string, ...args: string[]) => ({
  command: process.execPath,
  args: [fileURLToPath(new URL(`../../packages/mcp/${path}`, import.meta.url)), ...args],
});

/** Real MCP servers over stdio, as entries of `mcp.json`. */
export const mcpServers = {
  everything: (transport = "stdio") =>
    node("node_modules/@modelcontextprotocol/server-everything/dist/index.js", transport),
  filesystem: (...folders: string[]) =>
    node("node_modules/@modelcontextprotocol/server-filesystem/dist/index.js", ...folders),
  many: (count: number) => node("test/servers/many.mjs", String(count)),
  quirky: () => node("test/servers/quirky.mjs"),
  stateless: () => node("test/servers/stateless.mjs", "stdio"),
};
