import { readFileSync } from "node:fs";
import { type Client, createClient } from "@zq/client";
import { ADMIN_KEY, type ServerNode, startNode } from "../../apps/server/test/support/start-node.js";
import { scratchFolder } from "../harness/folders.js";
import type { PacedModel } from "./paced-model.js";

export interface LoadedServer extends ServerNode {
  dataDir: string;
  /** A new tenant, with no limit on its rate or its turns. */
  tenant(): Promise<Client & { apiKey: string }>;
}

export async function startLoaded(
  model: PacedModel,
  args: string[],
  env: NodeJS.ProcessEnv = {},
): Promise<LoadedServer> {
  const dataDir = scratchFolder();
  const node = await startNode(["--data-dir", dataDir, ...args], {
    OPENAI_BASE_URL: model.url,
    DATABASE_URL: "",
    ...env,
  });
  const { admin } = createClient({ url: node.url, apiKey: ADMIN_KEY });
  return {
    ...node,
    dataDir,
    async tenant() {
      const quotas = { requestsPerMinute: null, concurrentTurns: null };
      const { apiKey } = await admin.tenants.create({ name: "load", quotas });
      return { ...createClient({ url: node.url, apiKey }), apiKey };
    },
  };
}

/** `VmHWM` is the most that a process has had resident, and `VmRSS` what it has now. */
export function residentMb(pid: number | undefined, field: "VmHWM" | "VmRSS"): number {
  return Number(new RegExp(`${field}:\\s*(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]) / 1024;
}

/** The user and system time that a process has had. */
export function cpuMs(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
  return (Number(fields[11]) + Number(fields[12])) * 10;
}
