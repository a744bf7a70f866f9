import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import {
  ACCEPT_ANY_OUTPUT,
  CAPABILITIES,
  CLIENT_INFO,
  CONNECT_TIMEOUT_MS,
  type Connection,
  type ConnectionHandlers,
  type Route,
} from "./connection.js";

/** For the revision 2026-07-28, which has no `initialize` and no sessions. */
export async function connectStateless(route: Route, handlers: ConnectionHandlers): Promise<Connection> {
  // The two SDKs declare the same shapes as separate types.
  const transport =
    "transport" in route
      ? (route.transport as Transport)
      : new StreamableHTTPClientTransport(route.url, route.options as object);
  const client = new Client(CLIENT_INFO, {
    capabilities: CAPABILITIES,
    jsonSchemaValidator: ACCEPT_ANY_OUTPUT,
    versionNegotiation: { mode: { pin: "2026-07-28" } },
    listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: () => handlers.toolsChanged() } },
    logger: { debug() {}, warn() {} },
  });
  client.setRequestHandler("elicitation/create", ({ params }) => handlers.elicit(params));
  await client.connect(transport, { timeout: CONNECT_TIMEOUT_MS, signal: handlers.signal }).catch(async (error) => {
    await transport.close();
    throw error;
  });
  client.onclose = () => handlers.closed();
  return {
    listTools: () => client.listTools(undefined, { cacheMode: "refresh" }),
    callTool: (name, args, options) => client.callTool({ name, arguments: args }, options),
    async close() {
      client.onclose = undefined;
      await client.close();
    },
  };
}
