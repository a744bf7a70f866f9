import { errorMessage } from "@zq/core";
import type { Agent } from "@zq/runtime";
import type { Catalogue } from "../i18n/catalogue.js";
import { listWithin } from "./list-within.js";

const PATIENCE_SECONDS = 10;

type Finding = [status: "ok" | "warn" | "fail", text: string];

/** Asks each connection for its models. Only a fault of the default one has to be mended. */
export async function checkConnections(agent: Agent, { doctor }: Catalogue): Promise<Finding> {
  const { connection } = agent;
  const usual = connection.require().name;
  const { connections, cheap, fallback } = connection.list();
  const names = new Set([...connections.map(({ name }) => name), cheap?.connection, fallback?.connection]);
  names.delete(undefined);
  const check = async (name: string | undefined): Promise<Finding> => {
    const label = names.size > 1 ? `${name}: ` : "";
    try {
      const { model, baseURL, source } = connection.require({ connection: name });
      const { models } = await listWithin(agent, name, PATIENCE_SECONDS);
      const text = `${label}${model} · ${baseURL} · ${source}`;
      const listed = models.length === 0 || models.some(({ id }) => id === model || id.startsWith(`${model}-20`));
      return listed ? ["ok", text] : ["warn", `${text}\n${doctor.unlisted}`];
    } catch (error) {
      return [name === usual ? "fail" : "warn", label + errorMessage(error)];
    }
  };
  const findings = await Promise.all([...names].map(check));
  const worst = (["fail", "warn"] as const).find((status) => findings.some(([found]) => found === status));
  return [worst ?? "ok", findings.map(([, text]) => text).join("\n")];
}
