import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { SSEClientTransport } from "@modelcontextprotocol/sdk/client/sse.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import {
  ElicitRequestSchema,
  ListRootsRequestSchema,
  PromptListChangedNotificationSchema,
  ResourceListChangedNotificationSchema,
  ResultSchema,
  ToolListChangedNotificationSchema,
} from "@modelcontextprotocol/sdk/types.js";
import { type Ask, callAsTask } from "./call-as-task.js";
import {
  ACCEPT_ANY_OUTPUT,
  CLIENT_INFO,
  type Connection,
  type ConnectionHandlers,
  capabilitiesOf,
  type ListKind,
  type Route,
} from "./connection.js";

const GOODBYE_MS = 1000;
const LIST_METHODS: Record<ListKind, string> = {
  tools: "tools/list",
  prompts: "prompts/list",
  resources: "resources/list",
  resourceTemplates: "resources/templates/list",
};

/** For the revisions up to 2025-11-25. Results are taken loosely: one malformed tool must not cost the whole list. */
export async function connectClassic(route: Route, handlers: ConnectionHandlers, sse = false): Promise<Connection> {
  const Http = sse ? SSEClientTransport : StreamableHTTPClientTransport;
  const transport = "transport" in route ? route.transport : new Http(route.url, route.options);
  const client = new Client(CLIENT_INFO, {
    capabilities: capabilitiesOf(handlers, true),
    jsonSchemaValidator: ACCEPT_ANY_OUTPUT,
  });
  client.setRequestHandler(ElicitRequestSchema, ({ params }) => handlers.elicit(params));
  const { roots, listChanged } = handlers;
  if (roots) client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: roots() }));
  client.setNotificationHandler(ToolListChangedNotificationSchema, listChanged);
  client.setNotificationHandler(PromptListChangedNotificationSchema, listChanged);
  client.setNotificationHandler(ResourceListChangedNotificationSchema, listChanged);

  // The SDK's own deadline does not cover the wait for an event stream to open.
  await untilAborted(client.connect(transport, { timeout: handlers.timeoutMs }), handlers.signal).catch(
    async (error: unknown) => {
      await transport.close();
      throw error;
    },
  );
  client.onclose = () => handlers.closed();
  const ask: Ask = (method, params, options) => client.request({ method, params }, ResultSchema, options);
  return {
    instructions: client.getInstructions(),
    async list(kind, cursor, signal) {
      const declared = client.getServerCapabilities()?.[kind === "resourceTemplates" ? "resources" : kind];
      return declared ? ask(LIST_METHODS[kind], { cursor }, { signal }) : {};
    },
    callTool: (name, args, options) => ask("tools/call", { name, arguments: args }, options),
    callAsTask: (name, args, options) => callAsTask(ask, { name, arguments: args }, options),
    readResource: (uri, options) => ask("resources/read", { uri }, options),
    getPrompt: (name, args, options) => ask("prompts/get", { name, arguments: args }, options),
    rootsChanged: roots && (() => client.sendRootsListChanged()),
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
