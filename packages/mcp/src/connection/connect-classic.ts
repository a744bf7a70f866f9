import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import {
  ElicitRequestSchema,
  ResultSchema,
  ToolListChangedNotificationSchema,
} from "@modelcontextprotocol/sdk/types.js";
import {
  ACCEPT_ANY_OUTPUT,
  CAPABILITIES,
  CLIENT_INFO,
  CONNECT_TIMEOUT_MS,
  type Connection,
  type ConnectionHandlers,
  type Route,
} from "./connection.js";

const GOODBYE_MS = 1000;

/** For the revisions up to 2025-11-25. Results are taken loosely: one malformed tool must not cost the whole list. */
export async function connectClassic(route: Route, handlers: ConnectionHandlers, sse = false): Promise<Connection> {
  const Http = sse ? SSEClientTransport : StreamableHTTPClientTransport;
  const transport = "transport" in route ? route.transport : new Http(route.url, route.options);
  const client = new Client(CLIENT_INFO, { capabilities: CAPABILITIES, jsonSchemaValidator: ACCEPT_ANY_OUTPUT });
  client.setRequestHandler(ElicitRequestSchema, ({ params }) => handlers.elicit(params));
  client.setNotificationHandler(ToolListChangedNotificationSchema, () => handlers.toolsChanged());

  // The SDK's own deadline does not cover the wait for an event stream to open.
  await untilAborted(client.connect(transport, { timeout: CONNECT_TIMEOUT_MS }), handlers.signal).catch(
    async (error: unknown) => {
      await transport.close();
      throw error;
    },
  );
  client.onclose = () => handlers.closed();
  return {
    async listTools(cursor) {
      if (!client.getServerCapabilities()?.tools) return { tools: [] };
      const { tools, nextCursor } = await client.request({ method: "tools/list", params: { cursor } }, ResultSchema);
      return { tools, nextCursor };
    },
    callTool: (name, args, options) =>
      client.request({ method: "tools/call", params: { name, arguments: args } }, ResultSchema, options),
    async close() {
      client.onclose = undefined;
      if (transport instanceof StreamableHTTPClientTransport) {
        await untilAborted(transport.terminateSession(), AbortSignal.timeout(GOODBYE_MS)).catch(() => undefined);
      }
      await client.close();
    },
  };
}

function untilAborted(work: Promise<void>, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    work.then(resolve, reject);
    if (signal.aborted) reject(signal.reason);
    else signal.addEventListener("abort", () => reject(signal.reason), { once: true });
  });
}
