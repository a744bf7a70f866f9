import { z } from "@hono/zod-openapi";
import { CONNECTION_PRESETS, cleanConnection, suggestConnectionName } from "@zq/runtime";
import { audit } from "../account/audit.js";
import { Problem } from "../http/problem.js";
import { type Route, route } from "../http/route.js";
import {
  EndpointSchema,
  ModelDetailsSchema,
  modelDetails,
  NewConnectionSchema,
  Protocol,
  ReasoningEffort,
} from "../schemas/models.js";
import { askForModels } from "../tenants/ask-for-models.js";
import {
  type SavedConnection,
  type SavedConnections,
  SERVER_CONNECTION,
  withConnection,
  withoutConnection,
} from "../tenants/saved-connections.js";
import type { TenantModels } from "../tenants/tenant-models.js";

const ModelSchema = z
  .object({
    source: z.enum(["saved", "default", "none"]),
    baseURL: z.string().optional(),
    model: z.string().optional(),
    reasoningEffort: ReasoningEffort.optional(),
    hasKey: z.boolean(),
  })
  .openapi("Model");

/** Undefined if the default is the operator's, or there is none. */
function ownDefault(models: TenantModels, saved: SavedConnections): SavedConnection | undefined {
  return saved.connections.find(({ name }) => name === models.defaultName(saved));
}

function describe(models: TenantModels, saved: SavedConnections): z.infer<typeof ModelSchema> {
  const own = ownDefault(models, saved);
  if (own) {
    const { baseURL, model, reasoningEffort, sealedKey } = own;
    return { source: "saved", baseURL, model, reasoningEffort, hasKey: Boolean(sealedKey) };
  }
  const { operators } = models;
  return { source: operators ? "default" : "none", model: operators?.model, hasKey: Boolean(operators?.apiKey) };
}

/** The default connection, for a tenant that needs only one, and the help for making any. */
export const modelRoutes: Route[] = [
  route({
    method: "get",
    path: "/v1/model",
    summary: "The default connection, without its key",
    access: "tenant",
    response: ModelSchema,
    handle: async ({ models, caller }) => describe(models, await models.saved(caller.tenantId)),
  }),
  route({
    method: "put",
    path: "/v1/model",
    summary: "Connect a model of the tenant's own, in place of its default connection",
    access: "tenant",
    body: NewConnectionSchema,
    response: ModelSchema,
    async handle({ db, models, caller: { tenantId, actor }, body }) {
      const { baseURL } = cleanConnection(body);
      const next = await models.change(tenantId, (saved) => {
        const name =
          ownDefault(models, saved)?.name ??
          suggestConnectionName(baseURL, [...models.names(saved), SERVER_CONNECTION]);
        const added = models.seal(tenantId, name, models.completed(tenantId, saved, body, name));
        return { ...withConnection(saved, added), default: name };
      });
      await audit(db, { tenantId, actor, action: "model.set", subject: `${body.model} at ${new URL(baseURL).host}` });
      return describe(models, next);
    },
  }),
  route({
    method: "delete",
    path: "/v1/model",
    summary: "Remove the default connection, and go back to the operator's",
    access: "tenant",
    response: ModelSchema,
    async handle({ db, models, caller: { tenantId, actor } }) {
      const next = await models.change(tenantId, (saved) => {
        const own = ownDefault(models, saved);
        return own ? { ...withoutConnection(saved, own.name), default: SERVER_CONNECTION } : saved;
      });
      await audit(db, { tenantId, actor, action: "model.cleared", subject: "default" });
      return describe(models, next);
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
            protocol: Protocol.optional(),
            asksURL: z.boolean().describe("Each customer has an address, and baseURL only shows its form.").optional(),
          })
          .openapi("ModelPreset"),
      ),
    }),
    handle: async () => ({ presets: [...CONNECTION_PRESETS] }),
  }),
  route({
    method: "post",
    path: "/v1/model/list",
    summary: "Ask an endpoint for its models. Without a baseURL, the default connection's",
    access: "tenant",
    body: EndpointSchema.partial(),
    response: z.object({
      models: z.array(z.string()),
      details: z.array(ModelDetailsSchema).describe("The same models, with what is known of each."),
      baseURL: z.string().describe("The one to save: /v1 is added if the list was found only there.").optional(),
    }),
    async handle(call) {
      const { models, caller, body } = call;
      const saved = await models.saved(caller.tenantId);
      const own = ownDefault(models, saved);
      const baseURL = body.baseURL ?? own?.baseURL;
      const connection =
        baseURL === undefined
          ? models.operators
          : models.completed(caller.tenantId, saved, { ...body, baseURL }, own?.name);
      if (!connection) throw new Problem(409, "no_connection", "No model is connected. Give a baseURL.");
      const list = await askForModels(call, connection);
      return {
        models: list.models.map(({ id }) => id),
        details: list.models.map(modelDetails),
        baseURL: baseURL === undefined ? undefined : list.baseURL,
      };
    },
  }),
];
