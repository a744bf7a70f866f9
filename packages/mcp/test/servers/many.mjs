// A server with as many tools as its argument says, and a prompt with an image.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const server = new McpServer({ name: "many", version: "1" });
for (let number = 0; number < Number(process.argv[2]); number++) {
  const description = `Looks a record up in table ${number} of the warehouse, and returns all of its fields.`;
  server.registerTool(`look_up_${number}`, { description, inputSchema: { key: z.string() } }, ({ key }) => ({
    content: [{ type: "text", text: `${key} of table ${number}` }],
  }));
}
const data = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";
server.registerPrompt("plan", {}, () => ({
  messages: [{ role: "user", content: { type: "image", mimeType: "image/png", data } }],
}));
await server.connect(new StdioServerTransport());
