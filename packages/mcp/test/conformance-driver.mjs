// What the official conformance suite runs for each scenario. Its last argument is the scenario's server.
import { McpClient } from "../dist/index.js";

const scenario = process.env.MCP_CONFORMANCE_SCENARIO;
const given = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? "{}");
const oauth = {
  clientId: given.client_id,
  clientSecret: given.client_secret,
  clientMetadataUrl: scenario === "auth/basic-cimd" ? "https://conformance-test.local/client-metadata.json" : undefined,
};
// The suite's sign-in page redirects at once, so fetching it does what a browser would.
const authorize = async (page) => void (await fetch(page));
const client = new McpClient("suite", { url: process.argv.at(-1), oauth }, { authorize });
const context = {
  signal: new AbortController().signal,
  host: {},
  progress() {},
  request: async ({ options = ["text"] }) => ({ text: options.at(-1) }),
};
try {
  const tools = await client.listTools();
  if (given.toolCalls) for (const call of given.toolCalls) await client.callTool(call.name, call.arguments, context);
  else for (const tool of tools) await tool.execute(tool.name.endsWith("add_numbers") ? { a: 5, b: 3 } : {}, context);
} finally {
  await client.close();
}
