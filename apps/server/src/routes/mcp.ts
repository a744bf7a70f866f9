import { z } from "@hono/zod-openapi";
import { type Route, route } from "../http/route.js";
import { changeSettings, requireProcesses, withAgent } from "../tenants/change-settings.js";

const Text = z.string().max(10_000);
const Values = z.record(Text, Text).describe("Kept as plain text in the workspace's .agent/mcp.json.").optional();

const ServerSchema = z
  .object({
    name: z.string(),
    transport: z.enum(["stdio", "http"]),
    target: z.string().describe("Its command line or URL."),
    enabled: z.boolean(),
    status: z.enum(["idle", "connecting", "connected", "failed", "disabled", "untrusted"]),
    error: z.string().optional(),
    tools: z.array(z.string()),
  })
  .openapi("McpServer");

export const mcpRoutes: Route[] = [
  route({
    method: "get",
    path: "/v1/mcp",
    summary: "List the MCP servers",
    access: "tenant",
    response: z.object({ servers: z.array(ServerSchema) }),
    handle: (call) => withAgent(call, ({ mcp }) => ({ servers: mcp.list() })),
  }),
  route({
    method: "put",
    path: "/v1/mcp/{name}",
    summary: "Add or replace an MCP server, and connect it",
    access: "tenant",
    body: z
      .union(
        [
          z.strictObject({ command: Text, args: z.array(Text).max(200).optional(), env: Values }),
          z.strictObject({ url: Text, headers: Values }),
        ],
        "Expected { command, args?, env? } or { url, headers? }",
      )
      .openapi("McpServerConfig"),
    response: ServerSchema,
    async handle(call) {
      const { params, body } = call;
      if ("command" in body) requireProcesses(call, "Stdio MCP servers");
      return changeSettings(call, ["mcp.set", params.name], ({ mcp }) => mcp.add(params.name, body));
    },
  }),
  route({
    method: "patch",
    path: "/v1/mcp/{name}",
    summary: "Switch an MCP server on or off",
    access: "tenant",
    body: z.strictObject({ enabled: z.boolean() }),
    response: ServerSchema,
    handle(call) {
      const { params, body } = call;
      const action = body.enabled ? "mcp.enabled" : "mcp.disabled";
      return changeSettings(call, [action, params.name], ({ mcp }) => mcp.setEnabled(params.name, body.enabled));
    },
  }),
  route({
    method: "post",
    path: "/v1/mcp/{name}/refresh",
    summary: "Connect an MCP server and list its tools again",
    access: "tenant",
    response: ServerSchema,
    handle: (call) => withAgent(call, async ({ mcp }) => ServerSchema.parse((await mcp.refresh(call.params.name))[0])),
  }),
  route({
    method: "delete",
    path: "/v1/mcp/{name}",
    summary: "Remove an MCP server",
    access: "tenant",
    handle: (call) =>
      changeSettings(call, ["mcp.removed", call.params.name], ({ mcp }) => mcp.remove(call.params.name)),
  }),
];
