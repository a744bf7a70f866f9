import { AgentError } from "@zq/core";
import type { Agent, ModelList } from "@zq/runtime";

/** A connection's models. Throws an error that names the wait if they take longer than `seconds`. */
export async function listWithin(
  { connection }: Agent,
  name: string | undefined,
  seconds: number,
  signal?: AbortSignal,
): Promise<ModelList> {
  const timeout = AbortSignal.timeout(seconds * 1000);
  try {
    return await connection.listModels(name, AbortSignal.any([timeout, ...(signal ? [signal] : [])]));
  } catch (error) {
    if (!timeout.aborted) throw error;
    const { host } = new URL(connection.require({ connection: name }).baseURL);
    throw new AgentError("stalled", `${host} sent nothing for ${seconds} s. Try again in a while.`);
  }
}
