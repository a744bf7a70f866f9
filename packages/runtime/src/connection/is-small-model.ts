import { setTimeout as sleep } from "node:timers/promises";
import type { ModelDetails } from "@zq/core/provider";
import type { EndpointProvider } from "./protocols.js";

const MAX_PARAMETERS = 9e9;
const MAX_WINDOW = 16_384;
const LIST_WAIT_MS = 2000;
/** As in `qwen3:4b` and `SmolLM2-360M`. The experts of `8x7b` and `30b-a3b` are not the whole model, nor is `1m` a size. */
const SIZE_IN_NAME = /(?<![a-z\d.])e?(?:(\d+(?:\.\d+)?)b|(\d{3})m)(?![a-z\d])/i;

/** Endpoints whose list was late once. No later step waits for it. */
const slowLists = new WeakSet<EndpointProvider>();

/** Whether a model's name, or its endpoint, says that it has few weights or a short window. */
export async function isSmallModel(provider: EndpointProvider, baseURL: string, model: string): Promise<boolean> {
  // A vendor's list is long and far away. A server of one's own is nearly always plain HTTP.
  const listed = baseURL.startsWith("http:") ? await askEndpoint(provider, model) : undefined;
  const parameters = listed?.parameters ?? sizeInName(listed?.id ?? "") ?? sizeInName(model);
  if (parameters !== undefined && parameters < MAX_PARAMETERS) return true;
  return listed?.contextWindow !== undefined && listed.contextWindow <= MAX_WINDOW;
}

async function askEndpoint(provider: EndpointProvider, model: string): Promise<ModelDetails | undefined> {
  const patience = sleep(slowLists.has(provider) ? 0 : LIST_WAIT_MS, "late" as const, { ref: false });
  const listed = await Promise.race([provider.listed(model), patience]);
  if (listed !== "late") return listed;
  slowLists.add(provider);
  return undefined;
}

function sizeInName(name: string): number | undefined {
  const [, billions, millions] = SIZE_IN_NAME.exec(name) ?? [];
  if (billions) return Number(billions) * 1e9;
  return millions ? Number(millions) * 1e6 : undefined;
}
