import { appendFileSync, cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { inTurns, type Row } from "./harness/row.js";
import { type Contender, floor, ours, work } from "./peers/agents.js";
import { type Endpoint, startEndpoint } from "./peers/endpoint.js";
import { createWorkspace } from "./peers/workspace.js";

/** Whether a long session, or many stored ones, make anything slower. */
export default async function growth(): Promise<Row[]> {
  const endpoint = await startEndpoint();
  const cwd = createWorkspace();
  const oneShot = (contender: Contender) => async (): Promise<number> =>
    (await work(endpoint, cwd, contender, "read", 0)).wallMs;

  const long = await work(endpoint, cwd, ours(endpoint.url), "read", 5000);
  const bare = await work(endpoint, cwd, floor(endpoint.url), "read", 5000);
  const starts = await inTurns(9, {
    "10,000 sessions": oneShot(await withSessions(endpoint, cwd, 10_000)),
    "10 sessions": oneShot(await withSessions(endpoint, cwd, 10)),
  });
  const resumes = await inTurns(9, {
    resume: oneShot(await withEntries(endpoint, cwd, 10_000)),
    "one-shot": oneShot(ours(endpoint.url)),
  });
  endpoint.close();
  const around = (step: number, field: "gaps" | "kilobytes" = "gaps"): Record<string, number[]> => ({
    zqagent: long[field].slice(step - 100, step),
    floor: bare[field].slice(step - 100, step),
  });
  return [
    { measure: "Resuming 10,000 entries", unit: "ms", samples: resumes, goals: [{ max: 2, of: "one-shot" }] },
    {
      measure: "One-shot beside 10,000 stored sessions",
      unit: "ms",
      samples: starts,
      goals: [{ max: 1.1, of: "10 sessions" }],
    },
    { measure: "Steps 401 to 500", unit: "ms", samples: around(500) },
    { measure: "Their requests", unit: "KB", samples: around(500, "kilobytes") },
    { measure: "Steps 4,901 to 5,000", unit: "ms", samples: around(5000) },
    { measure: "Their requests", unit: "KB", samples: around(5000, "kilobytes") },
  ];
}

function dataDir({ subject }: Contender): string {
  return join(subject.env.HOME ?? "", ".local/share/zqagent");
}

/** Our agent, with this many copies of a real session in its store. */
async function withSessions(endpoint: Endpoint, cwd: string, count: number): Promise<Contender> {
  const contender = ours(endpoint.url);
  await work(endpoint, cwd, contender, "read", 1);
  const [sessions, indexes] = [join(dataDir(contender), "sessions"), join(dataDir(contender), "workspaces")];
  const [id = ""] = readdirSync(sessions);
  const index = join(indexes, readdirSync(indexes).find((name) => name.endsWith(".jsonl")) ?? "");
  const line = readFileSync(index, "utf8");
  for (let copy = 1; copy < count; copy++) {
    cpSync(join(sessions, id), join(sessions, `${id}-${copy}`), { recursive: true });
    appendFileSync(index, line.replace(id, `${id}-${copy}`));
  }
  return contender;
}

/** Our agent with `-c`, after it has worked until its journal has this many entries. */
async function withEntries(endpoint: Endpoint, cwd: string, count: number): Promise<Contender> {
  const contender = ours(endpoint.url);
  const { subject } = contender;
  const resuming = {
    ...contender,
    subject: { ...subject, oneShot: (task: string) => [...subject.oneShot(task), "-c"] },
  };
  await work(endpoint, cwd, contender, "read", 1);
  const sessions = join(dataDir(contender), "sessions");
  const journal = join(sessions, readdirSync(sessions)[0] ?? "", "journal.jsonl");
  while (readFileSync(journal, "utf8").split("\n").length <= count) await work(endpoint, cwd, resuming, "read", 280);
  return resuming;
}
