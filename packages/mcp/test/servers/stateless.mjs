// A server that refuses every revision before 2026-07-28. Run directly, it serves stdio.
import { acceptedContent, createMcpHandler, inputRequired, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

function create() {
  const server = new McpServer({ name: "stateless", version: "1" }, { instructions: "Greet first." });
  server.registerTool("greet", {}, ({ mcpReq }) => {
    const given = acceptedContent(mcpReq.inputResponses, "who");
    if (given) return { content: [{ type: "text", text: `Hello, ${given.name}` }] };
    const requestedSchema = { type: "object", properties: { name: { type: "string" } }, required: ["name"] };
    return inputRequired({ inputRequests: { who: inputRequired.elicit({ message: "Who?", requestedSchema }) } });
  });
  server.registerResource("note", "note://one", {}, ({ href }) => ({ contents: [{ uri: href, text: "A note" }] }));
  server.registerPrompt("hello", {}, () => ({
    messages: [{ role: "user", content: { type: "text", text: "Say hello" } }],
  }));
  server.registerTool("roots", {}, ({ mcpReq }) => {
    const given = mcpReq.inputResponses?.where;
    if (given) return { content: [{ type: "text", text: given.roots[0].uri }] };
    return inputRequired({ inputRequests: { where: inputRequired.listRoots() } });
  });
  return server;
}

export const handler = createMcpHandler(create, { legacy: "reject" });
if (process.argv[2] === "stdio") serveStdio(create, { legacy: "reject" });
