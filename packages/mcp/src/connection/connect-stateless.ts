import { Client, StreamableHTTPClientTransport, type Transport } from "@modelcontextprotocol/client";
import {
  ACCEPT_ANY_OUTPUT,
  CLIENT_INFO,
  type Connection,
  type ConnectionHandlers,
  capabilitiesOf,
  type Route,
} from "./connection.js";

const LIST_METHODS = {
  tools: "listTools",
  prompts: "listPrompts",
  resources: "listResources",
  resourceTemplates: "listResourceTemplates",
} as const;

/** For the revision 2026-07-28, which has no `initialize` and no sessions. */
export async function connectStateless(route: Route, handlers: ConnectionHandlers): Promise<Connection> {
  // The two SDKs declare the same shapes as separate types.
  const transport =
    "transport" in route
      ? (route.transport as Transport)
      : new StreamableHTTPClientTransport(route.url, route.options as object);
  const { roots, listChanged } = handlers;
  const follow = { autoRefresh: false, debounceMs: 0, onChanged: listChanged };
  const client = new Client(CLIENT_INFO, {
    capabilities: capabilitiesOf(handlers),
    jsonSchemaValidator: ACCEPT_ANY_OUTPUT,
    versionNegotiation: { mode: { pin: "2026-07-28" } },
    listChanged: { tools: follow, prompts: follow, resources: follow },
    logger: { debug() {}, warn() {} },
  });
  client.setRequestHandler("elicitation/create", ({ params }) => handlers.elicit(params));
  if (roots) client.setRequestHandler("roots/list", () => ({ roots: roots() }));
  await client.connect(transport, { timeout: handlers.timeoutMs, signal: handlers.signal }).catch(async (error) => {
    await transport.close();
    throw error;
  });
  client.onclose = () => handlers.closed();
  return {
    instructions: client.getInstructions(),
    list(kind, cursor, signal) {
      const params = cursor === undefined ? undefined : { cursor };
      return client[LIST_METHODS[kind]](params, { cacheMode: "refresh", signal });
    },
    readResource: (uri, options) => client.readResource({ uri }, { ...options, cacheMode: "refresh" }),
    getPrompt: (name, args, options) => client.getPrompt({ name, arguments: args }, options),
    callTool: (name, args, options) => client.callTool({ name, arguments: args }, options),
    async close() {
      client.onclose = undefined;
      await client.close();
    },
  };
}
