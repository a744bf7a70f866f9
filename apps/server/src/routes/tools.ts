import { z } from "@hono/zod-openapi";
import { type Route, route } from "../http/route.js";
import { changeSettings, requireProcesses, withAgent } from "../tenants/change-settings.js";

const ToolSchema = z
  .object({
    name: z.string(),
    description: z.string(),
    source: z.string().describe("internal, mcp:<server> or cli:command."),
    risk: z.enum(["read", "write_local", "exec", "external"]),
    enabled: z.boolean(),
    command: z.string().optional(),
  })
  .openapi("Tool");

export const toolRoutes: Route[] = [
  route({
    method: "get",
    path: "/v1/tools",
    summary: "List the tools",
    access: "tenant",
    response: z.object({ tools: z.array(ToolSchema) }),
    handle: (call) => withAgent(call, async ({ toolbox }) => ({ tools: await toolbox.list() })),
  }),
  route({
    method: "put",
    path: "/v1/tools/{name}",
    summary: "Add or replace a command tool. Each {name} in its command becomes a parameter",
    access: "tenant",
    body: z.strictObject({ command: z.string().max(10_000), description: z.string().max(2000).optional() }),
    response: ToolSchema,
    async handle(call) {
      const { params, body } = call;
      requireProcesses(call, "Command tools");
      return changeSettings(call, ["tool.set", `${params.name} ${body.command}`], ({ toolbox }) =>
        toolbox.addCommand(params.name, body),
      );
    },
  }),
  route({
    method: "patch",
    path: "/v1/tools/{name}",
    summary: "Switch a tool on or off",
    access: "tenant",
    body: z.strictObject({ enabled: z.boolean() }),
    response: ToolSchema,
    handle(call) {
      const { params, body } = call;
      const action = body.enabled ? "tool.enabled" : "tool.disabled";
      return changeSettings(call, [action, params.name], ({ toolbox }) =>
        toolbox.setEnabled(params.name, body.enabled),
      );
    },
  }),
  route({
    method: "delete",
    path: "/v1/tools/{name}",
    summary: "Remove a command tool",
    access: "tenant",
    handle: (call) =>
      changeSettings(call, ["tool.removed", call.params.name], ({ toolbox }) => toolbox.remove(call.params.name)),
  }),
];
