import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { median, percentile, type Row } from "../harness/row.js";
import type { PacedModel } from "./paced-model.js";
import { cpuMs, residentMb, startLoaded } from "./start-loaded.js";

const TENANTS = 20;
const SESSIONS = 1000;
const WARM_UP_MS = 3000;
const WINDOW_MS = 5000;
const WINDOWS = 5;

interface Figures {
  p50: number[];
  p99: number[];
  perSecond: number[];
  cpuEach: number[];
  peakMb: number[];
}

/** Reads streams, and notes how long ago the model sent each delta. */
class Readers {
  #delays: number[] = [];

  open(url: string, apiKey = ""): void {
    get(url, { agent: false, headers: { authorization: `Bearer ${apiKey}` } }, (response) => {
      response
        .setEncoding("latin1")
        .on("error", () => undefined)
        .on("data", (text: string) => {
          const now = performance.now();
          for (const [, sent] of text.matchAll(/@([\d.]+) /g)) this.#delays.push(now - Number(sent));
        });
    }).on("error", () => undefined);
  }

  async measure(model: PacedModel, pid: number | undefined): Promise<Figures> {
    await sleep(WARM_UP_MS);
    model.paused = false;
    await sleep(WARM_UP_MS);
    const windows: number[][] = [];
    const cpuBefore = cpuMs(pid);
    for (let count = 0; count < WINDOWS; count++) {
      this.#delays = [];
      windows.push(this.#delays);
      await sleep(WINDOW_MS);
    }
    model.paused = true;
    return {
      p50: windows.map(median),
      p99: windows.map((delays) => percentile(delays, 0.99)),
      perSecond: windows.map(({ length }) => length / (WINDOW_MS / 1000)),
      cpuEach: [((cpuMs(pid) - cpuBefore) * 1000) / windows.flat().length],
      peakMb: [residentMb(pid, "VmHWM")],
    };
  }
}

async function throughServer(model: PacedModel): Promise<Figures> {
  const server = await startLoaded(model, []);
  const readers = new Readers();
  try {
    await Promise.all(
      Array.from({ length: TENANTS }, async () => {
        const { sessions, apiKey } = await server.tenant();
        for (let count = 0; count < SESSIONS / TENANTS; count++) {
          const { id } = await sessions.create();
          readers.open(`${server.url}/v1/sessions/${id}/events`, apiKey);
          await sessions.send(id, "stream");
        }
      }),
    );
    return await readers.measure(model, server.child.pid);
  } finally {
    await server.stop();
  }
}

async function throughRelay(model: PacedModel): Promise<Figures> {
  const relay = spawn(process.execPath, [fileURLToPath(new URL("relay.mjs", import.meta.url)), model.url]);
  const readers = new Readers();
  try {
    const url = String((await once(relay.stdout, "data"))[0]).trim();
    for (let count = 0; count < SESSIONS; count++) readers.open(url);
    return await readers.measure(model, relay.pid);
  } finally {
    relay.kill("SIGKILL");
  }
}

/** The delay is the whole way from the model to the client, so it is more than what the server adds. */
export async function streamingRows(model: PacedModel): Promise<Row[]> {
  const [ours, relay] = [await throughServer(model), await throughRelay(model)];
  const both = (name: keyof Figures): Row["samples"] => ({ zqagent: ours[name], "bare relay": relay[name] });
  return [
    { measure: "1,000 streams: deltas delivered", unit: "a second", samples: both("perSecond") },
    { measure: "1,000 streams: median delay", unit: "ms", samples: both("p50") },
    { measure: "1,000 streams: p99 delay", unit: "ms", samples: both("p99"), goals: [{ max: 100 }] },
    { measure: "1,000 streams: CPU for each delta", unit: "µs", samples: both("cpuEach") },
    { measure: "1,000 streams: peak RSS", unit: "MB", samples: both("peakMb"), goals: [{ max: 600 }] },
  ];
}
