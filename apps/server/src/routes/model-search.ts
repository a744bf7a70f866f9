import { z } from "@hono/zod-openapi";
import { AgentError } from "@zq/core";
import type { Connection, ModelDetails } from "@zq/runtime";
import { toProblem } from "../http/problem.js";
import { type Route, route } from "../http/route.js";
import { ConnectionName, ModelDetailsSchema, modelDetails } from "../schemas/models.js";
import type { Services } from "../services.js";
import { askForModels } from "../tenants/ask-for-models.js";
import { requireConnection } from "../tenants/require-connection.js";

/** One endpoint that hangs must not hold back the others' models for long. */
const MAX_SECONDS = 8;

/** A connection's own model comes first, and is there even if its endpoint does not list it. */
async function modelsAt(
  services: Services,
  connection: Connection | AgentError,
): Promise<{ models: ModelDetails[]; problem?: string }> {
  const signal = AbortSignal.timeout(MAX_SECONDS * 1000);
  let listed: ModelDetails[] = [];
  let problem: string | undefined;
  try {
    listed = (await askForModels(services, connection, signal)).models;
  } catch (error) {
    problem = signal.aborted
      ? `It did not answer within ${MAX_SECONDS} seconds. Try again.`
      : toProblem(error)?.message;
    if (problem === undefined) throw error;
  }
  const id = connection instanceof AgentError ? undefined : connection.model;
  const own = id === undefined ? [] : [listed.find((model) => model.id === id) ?? { id }];
  return { models: [...own, ...listed.filter((model) => model.id !== id)], problem };
}

export const modelSearchRoutes: Route[] = [
  route({
    method: "get",
    path: "/v1/models",
    summary: "Search the models of every connection, with their windows and prices",
    access: "tenant",
    query: z.object({
      q: z.string().max(200).describe("Words that are all in a model's id or its connection's name.").optional(),
      connection: ConnectionName.describe("Asks only this one.").optional(),
    }),
    response: z
      .object({
        models: z.array(z.object({ connection: z.string(), ...ModelDetailsSchema.shape })),
        problems: z
          .array(z.object({ connection: z.string(), detail: z.string() }))
          .describe("The connections that gave no list."),
      })
      .openapi("ModelSearch"),
    async handle(call) {
      const { models, caller, query } = call;
      const saved = await models.saved(caller.tenantId);
      if (query.connection) requireConnection(models.names(saved), query.connection);
      const all = Object.entries(models.usable(caller.tenantId, saved).connections);
      const asked = all.filter(([name]) => !query.connection || name === query.connection);
      const answers = await Promise.all(
        asked.map(async ([connection, given]) => ({ connection, ...(await modelsAt(call, given)) })),
      );
      const words = query.q?.toLowerCase().split(/\s+/) ?? [];
      const found = answers.flatMap(({ connection, models: listed }) =>
        listed
          .filter(({ id }) => words.every((word) => `${connection} ${id}`.toLowerCase().includes(word)))
          .map((model) => ({ connection, ...modelDetails(model) })),
      );
      const problems = answers.flatMap(({ connection, problem }) => (problem ? { connection, detail: problem } : []));
      return { models: found, problems };
    },
  }),
];
