import { AgentError } from "@zq/core";
import { type Connection, listModels, type ModelList } from "@zq/runtime";
import { Problem } from "../http/problem.js";
import type { NodeServices } from "../node-services.js";
import { forTenants } from "./operator-failures.js";

/** An endpoint's models. A failure of the operator's is worded for tenants. */
export async function askForModels(
  { models, log }: Pick<NodeServices, "models" | "log">,
  connection: Connection | AgentError,
  signal?: AbortSignal,
): Promise<ModelList> {
  if (connection instanceof AgentError) throw connection;
  try {
    return await listModels({ ...connection, fetch: models.fetchFor(connection), signal });
  } catch (failure) {
    const error = models.isOperators(connection) ? forTenants(failure, log) : failure;
    throw AgentError.is(error) && error.code !== "private_address"
      ? new Problem(502, "upstream", error.message)
      : error;
  }
}
