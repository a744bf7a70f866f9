import { z } from "@hono/zod-openapi";
import { type Route, route } from "../http/route.js";
import { withAgent } from "../tenants/change-settings.js";

const PromptCommandSchema = z
  .object({ name: z.string(), description: z.string(), argumentHint: z.string().optional() })
  .openapi("PromptCommand");

export const promptCommandRoutes: Route[] = [
  route({
    method: "get",
    path: "/v1/commands",
    summary: "List the prompt commands and skills that a message runs by starting with /name",
    access: "tenant",
    response: z.object({ commands: z.array(PromptCommandSchema) }),
    handle: (call) => withAgent(call, async ({ commands }) => ({ commands: await commands.list() })),
  }),
];
