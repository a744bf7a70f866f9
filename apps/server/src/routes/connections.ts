import { z } from "@hono/zod-openapi";
import { AgentError } from "@zq/core";
import { cleanConnection, cleanConnectionName, type ModelAt } from "@zq/runtime";
import { audit } from "../account/audit.js";
import { Problem } from "../http/problem.js";
import { type Route, route } from "../http/route.js";
import { line } from "../schemas/common.js";
import { ConnectionName, NewConnectionSchema, Protocol, ReasoningEffort } from "../schemas/models.js";
import { requireConnection } from "../tenants/require-connection.js";
import {
  type SavedConnections,
  SERVER_CONNECTION,
  withConnection,
  withoutConnection,
} from "../tenants/saved-connections.js";
import type { TenantModels } from "../tenants/tenant-models.js";

const ModelAtSchema = z.strictObject({
  connection: ConnectionName,
  model: line(256).min(1).describe("The default is the connection's own.").optional(),
});
const ConnectionSchema = z
  .object({
    name: z.string(),
    source: z.enum(["saved", "server"]).describe("The server's is the operator's, whose address is not shown."),
    protocol: Protocol.optional(),
    baseURL: z.string().optional(),
    model: z.string().optional(),
    reasoningEffort: ReasoningEffort.optional(),
    hasKey: z.boolean(),
    problem: z.string().describe("Why it cannot be used.").optional(),
  })
  .openapi("Connection");
const ListSchema = z
  .object({
    connections: z.array(ConnectionSchema),
    default: z.string().describe("Serves a session that names no connection.").optional(),
    cheap: ModelAtSchema.describe("Serves explore and summaries.").optional(),
    fallback: ModelAtSchema.describe("Takes over when a request's retries are spent.").optional(),
  })
  .openapi("ConnectionList");

function describe(models: TenantModels, tenantId: string, saved: SavedConnections): z.infer<typeof ListSchema> {
  const { connections: usable, ...roles } = models.usable(tenantId, saved);
  const connections = saved.connections.map(
    ({ sealedKey, protocol = "openai", ...shown }): z.infer<typeof ConnectionSchema> => {
      const opened = usable[shown.name];
      const problem = opened instanceof AgentError ? opened.message : undefined;
      return { ...shown, source: "saved", protocol, hasKey: Boolean(sealedKey), problem };
    },
  );
  const { operators } = models;
  if (operators) {
    connections.push({
      name: SERVER_CONNECTION,
      source: "server",
      model: operators.model,
      hasKey: Boolean(operators.apiKey),
    });
  }
  return { connections, ...roles };
}

/** `null` takes a role away, and nothing leaves it. */
function changed(before: ModelAt | undefined, wanted: ModelAt | null | undefined): ModelAt | undefined {
  return wanted === null ? undefined : (wanted ?? before);
}

export const connectionRoutes: Route[] = [
  route({
    method: "get",
    path: "/v1/connections",
    summary: "List the model connections and their roles, without keys",
    access: "tenant",
    response: ListSchema,
    handle: async ({ models, caller: { tenantId } }) => describe(models, tenantId, await models.saved(tenantId)),
  }),
  route({
    method: "patch",
    path: "/v1/connections",
    summary: "Choose the default connection, the cheap model or the fallback. null takes a role away",
    access: "tenant",
    body: z
      .strictObject({
        default: ConnectionName.optional(),
        cheap: ModelAtSchema.nullable().optional(),
        fallback: ModelAtSchema.nullable().optional(),
      })
      .openapi("ConnectionRoles"),
    response: ListSchema,
    async handle({ db, models, caller: { tenantId, actor }, body }) {
      const next = await models.change(tenantId, (saved) => {
        for (const name of [body.default, body.cheap?.connection, body.fallback?.connection]) {
          if (name !== undefined) requireConnection(models.names(saved), name);
        }
        return {
          ...saved,
          default: body.default ?? saved.default,
          cheap: changed(saved.cheap, body.cheap),
          fallback: changed(saved.fallback, body.fallback),
        };
      });
      await audit(db, { tenantId, actor, action: "connection.assigned", subject: JSON.stringify(body) });
      return describe(models, tenantId, next);
    },
  }),
  route({
    method: "put",
    path: "/v1/connections/{name}",
    summary: "Add or replace a connection, and keep the others. The first becomes the default",
    access: "tenant",
    body: NewConnectionSchema,
    response: ListSchema,
    async handle({ db, models, caller: { tenantId, actor }, params, body }) {
      const name = cleanConnectionName(params.name);
      const { host } = new URL(cleanConnection(body).baseURL);
      const next = await models.change(tenantId, (saved) =>
        withConnection(saved, models.seal(tenantId, name, models.completed(tenantId, saved, body, name))),
      );
      await audit(db, { tenantId, actor, action: "connection.set", subject: `${name}: ${body.model} at ${host}` });
      return describe(models, tenantId, next);
    },
  }),
  route({
    method: "delete",
    path: "/v1/connections/{name}",
    summary: "Remove a connection, with its key and its roles",
    access: "tenant",
    response: ListSchema,
    async handle({ db, models, caller: { tenantId, actor }, params }) {
      const name = params.name.trim().toLowerCase();
      const next = await models.change(tenantId, (saved) => {
        if (saved.connections.some((one) => one.name === name)) return withoutConnection(saved, name);
        throw new Problem(
          404,
          "not_found",
          `The tenant has no connection "${name}" of its own. List them for their names.`,
        );
      });
      await audit(db, { tenantId, actor, action: "connection.removed", subject: name });
      return describe(models, tenantId, next);
    },
  }),
];
