import { z } from "@hono/zod-openapi";
import { AgentError } from "@zq/core";
import { CONNECTION_PRESETS, type Connection, cleanConnection, listModels } from "@zq/runtime";
import { audit } from "../account/audit.js";
import { Problem } from "../http/problem.js";
import { type Route, route } from "../http/route.js";
import { line } from "../schemas/common.js";
import { forTenants } from "../tenants/operator-failures.js";
import type { TenantModels } from "../tenants/tenant-models.js";

const Effort = z.enum(["low", "medium", "high"]);
const Endpoint = z.strictObject({
  baseURL: z.string().max(2048),
  apiKey: z.string().max(8192).describe("Without it, the saved key is used if baseURL is the same.").optional(),
});
const ModelSchema = z
  .object({
    source: z.enum(["saved", "default", "none"]),
    baseURL: z.string().optional(),
    model: z.string().optional(),
    reasoningEffort: Effort.optional(),
    hasKey: z.boolean(),
  })
  .openapi("Model");

async function describe(models: TenantModels, tenantId: string): Promise<z.infer<typeof ModelSchema>> {
  const saved = await models.saved(tenantId);
  if (saved) {
    const { baseURL, model, reasoningEffort, sealedKey } = saved;
    return { source: "saved", baseURL, model, reasoningEffort, hasKey: Boolean(sealedKey) };
  }
  const { fallback } = models;
  return { source: fallback ? "default" : "none", model: fallback?.model, hasKey: Boolean(fallback?.apiKey) };
}

/** A missing key is only ever filled in from the tenant's own connection, never from the operator's. */
async function withSavedKey(
  models: TenantModels,
  tenantId: string,
  typed: Connection,
): Promise<Connection & { baseURL: string }> {
  const clean = cleanConnection(typed);
  const saved = typed.apiKey === undefined ? await models.saved(tenantId) : undefined;
  return saved?.baseURL === clean.baseURL ? { ...clean, apiKey: models.unseal(tenantId, saved).apiKey } : clean;
}

export const modelRoutes: Route[] = [
  route({
    method: "get",
    path: "/v1/model",
    summary: "The model connection in use, without its key",
    access: "tenant",
    response: ModelSchema,
    handle: ({ models, caller }) => describe(models, caller.tenantId),
  }),
  route({
    method: "put",
    path: "/v1/model",
    summary: "Connect a model of the tenant's own",
    access: "tenant",
    body: Endpoint.extend({ model: line(256).min(1), reasoningEffort: Effort.optional() }).openapi("ModelConnection"),
    response: ModelSchema,
    async handle({ db, models, caller: { tenantId, actor }, body }) {
      const connection = await withSavedKey(models, tenantId, body);
      await models.save(tenantId, connection);
      await audit(db, {
        tenantId,
        actor,
        action: "model.set",
        subject: `${body.model} at ${new URL(connection.baseURL).host}`,
      });
      return describe(models, tenantId);
    },
  }),
  route({
    method: "delete",
    path: "/v1/model",
    summary: "Go back to the operator's default model",
    access: "tenant",
    response: ModelSchema,
    async handle({ db, models, caller: { tenantId, actor } }) {
      await models.remove(tenantId);
      await audit(db, { tenantId, actor, action: "model.cleared", subject: "default" });
      return describe(models, tenantId);
    },
  }),
  route({
    method: "get",
    path: "/v1/model/presets",
    summary: "Endpoints to offer by name",
    access: "tenant",
    response: z.object({
      presets: z.array(
        z
          .object({
            id: z.string(),
            name: z.string(),
            baseURL: z.string(),
            needsKey: z.boolean(),
            model: z.string().describe("The one to suggest.").optional(),
          })
          .openapi("ModelPreset"),
      ),
    }),
    handle: async () => ({ presets: [...CONNECTION_PRESETS] }),
  }),
  route({
    method: "post",
    path: "/v1/model/list",
    summary: "Ask an endpoint for its models. The default is the connection in use",
    access: "tenant",
    body: Endpoint.partial(),
    response: z.object({
      models: z.array(z.string()),
      baseURL: z.string().describe("The one to save: /v1 is added if the list was found only there.").optional(),
    }),
    async handle({ log, models, caller: { tenantId }, body: { baseURL, apiKey } }) {
      const url = baseURL ?? (await models.saved(tenantId))?.baseURL;
      const connection =
        url === undefined ? models.fallback : await withSavedKey(models, tenantId, { baseURL: url, apiKey });
      if (!connection) throw new Problem(409, "no_connection", "No model is connected. Give a baseURL.");
      try {
        const list = await listModels({ ...connection, fetch: models.fetchFor(connection) });
        return { models: list.models.map(({ id }) => id), baseURL: url === undefined ? undefined : list.baseURL };
      } catch (failure) {
        const error = models.isOperators(connection) ? forTenants(failure, log) : failure;
        throw AgentError.is(error) && error.code !== "private_address"
          ? new Problem(502, "upstream", error.message)
          : error;
      }
    },
  }),
];
