import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { DatabaseSync } from "@photostructure/sqlite";
import type { Client } from "@zq/client";
import type { Row } from "../harness/row.js";
import type { PacedModel } from "./paced-model.js";
import { type LoadedServer, residentMb, startLoaded } from "./start-loaded.js";

const WAVE = 1000;
const TOTAL = 100_000;
const CLIENTS = 8;
const RECLAIMS = 50;
const PROBE = 'process.on("SIGUSR2", () => { gc(); console.log("heap", process.memoryUsage().heapUsed); })';

/** A session that waits for an approval. */
async function park({ sessions }: Client): Promise<{ id: string; requestId: string; seq: number }> {
  const { id } = await sessions.create();
  await sessions.send(id, "write");
  let requestId = "";
  for await (const event of sessions.events(id)) {
    if (event.type === "request_opened") requestId = event.request.id;
    if (event.type === "turn_end") return { id, requestId, seq: event.seq ?? 0 };
  }
  throw new Error("The stream ended early.");
}

async function heapMb({ child, output }: LoadedServer): Promise<number> {
  await sleep(1000);
  output.stdout = "";
  child.kill("SIGUSR2");
  while (!output.stdout.includes("\n")) await sleep(20);
  return Number(/heap (\d+)/.exec(output.stdout)?.[1]) / 2 ** 20;
}

/** Copies a session's rows under new ids, since making them all through the API would take most of an hour. */
function copySession(dataDir: string, id: string, count: number): void {
  const db = new DatabaseSync(join(dataDir, "server.db"), { timeout: 10_000 });
  for (const table of ["sessions", "entries", "requests"]) {
    const columns = db
      .prepare(`select * from ${table}`)
      .columns()
      .map(({ name }) => name);
    const values = columns.map((name) => (/id$|^body$/.test(name) ? `replace(${name}, '${id}', 'copy' || n)` : name));
    db.exec(`with recursive copies(n) as (select 1 union all select n + 1 from copies where n < ${count})
      insert into ${table} select ${values} from copies, ${table} where ${table === "sessions" ? "id" : "session_id"} = '${id}'`);
  }
  db.close();
}

export async function waitingRows(model: PacedModel): Promise<Row[]> {
  const NODE_OPTIONS = `--expose-gc --import data:text/javascript,${encodeURIComponent(PROBE)}`;
  const server = await startLoaded(model, ["--idle-timeout", "0.2"], { NODE_OPTIONS });
  try {
    const tenant = await server.tenant();
    const parkWave = (): Promise<unknown> =>
      Promise.all(
        Array.from({ length: CLIENTS }, async () => {
          for (let count = 0; count < WAVE / CLIENTS; count++) await park(tenant);
        }),
      );
    await parkWave();
    const [heap, rss] = [await heapMb(server), residentMb(server.child.pid, "VmRSS")];
    copySession(server.dataDir, (await park(tenant)).id, TOTAL - 2 * WAVE - 1);
    await parkWave();
    await Promise.all([tenant.inbox(), tenant.sessions.list(), tenant.sessions.resume("copy1")]);
    const heaps = { "100,000 waiting": [await heapMb(server)], "1,000 waiting": [heap] };
    const resident = { "100,000 waiting": [residentMb(server.child.pid, "VmRSS")], "1,000 waiting": [rss] };
    return [
      { measure: "Heap after a collection", unit: "MB", samples: heaps, goals: [{ max: 1.05, of: "1,000 waiting" }] },
      { measure: "RSS at rest", unit: "MB", samples: resident },
    ];
  } finally {
    await server.stop();
  }
}

/** The session and its tenant's agent are both out of memory when the answer is sent. */
export async function reclaimRows(model: PacedModel): Promise<Row[]> {
  const server = await startLoaded(model, ["--idle-timeout", "0.05"]);
  try {
    const tenant = await server.tenant();
    const { sessions } = tenant;
    const times: number[] = [];
    for (let count = 0; count < RECLAIMS; count++) {
      const { id, requestId, seq } = await park(tenant);
      while ((await sessions.get(id)).loaded) await sleep(50);
      await sleep(20);
      let started = 0;
      const onState = (): void => {
        started = performance.now();
        void sessions.answer(id, requestId, { decision: "allow" });
      };
      for await (const event of sessions.events(id, { after: seq, onState })) {
        if (event.type === "tool_started") times.push(performance.now() - started);
        if (event.type === "turn_end") break;
      }
    }
    return [
      { measure: "Answer to tool start, reclaimed", unit: "ms", samples: { zqagent: times }, goals: [{ max: 50 }] },
    ];
  } finally {
    await server.stop();
  }
}
