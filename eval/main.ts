import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { errorMessage } from "@zq/core";
import { type Outcome, runTask } from "./run-task.js";
import { pi } from "./subjects/pi.js";
import { zqagent } from "./subjects/zqagent.js";
import { TASKS } from "./tasks/index.js";

const USAGE = `OPENAI_BASE_URL=<url> OPENAI_API_KEY=<key> OPENAI_MODEL=<id> pnpm eval [task...]
  --pi <program>          run this install of pi in place of zqagent
  --settings <file>       a settings.json for zqagent
  --max-iterations <n>    model requests for a task (default: 12)
  --jobs <n>              tasks at a time (default: 1)
  --no-sandbox            run the agent unconfined
Tasks: ${TASKS.map(({ name }) => name).join(", ")}`;

async function main(): Promise<void> {
  const { values, positionals: names } = parseArgs({
    allowPositionals: true,
    options: {
      pi: { type: "string" },
      settings: { type: "string" },
      "max-iterations": { type: "string", default: "12" },
      jobs: { type: "string", default: "1" },
      "no-sandbox": { type: "boolean" },
    },
  });
  const { OPENAI_BASE_URL, OPENAI_API_KEY: apiKey = "", OPENAI_MODEL, INIT_CWD = "." } = process.env;
  const maxRequests = Number(values["max-iterations"]);
  const unknown = names.find((name) => !TASKS.some((task) => task.name === name));
  if (unknown) throw new Error(`There is no task "${unknown}".`);
  if (!OPENAI_BASE_URL && !apiKey) throw new Error("No endpoint is given.");
  if (!(maxRequests >= 1)) throw new Error("--max-iterations takes a number from 1 up.");
  if (!/^[1-9]\d?$/.test(values.jobs)) throw new Error("--jobs takes a number from 1 to 99.");
  if (values.pi && values.settings) throw new Error("--settings is for zqagent, and does not go with --pi.");

  const settings = values.settings && resolve(INIT_CWD, values.settings);
  const options = {
    subject: values.pi ? pi(resolve(INIT_CWD, values.pi)) : zqagent(settings),
    baseURL: OPENAI_BASE_URL || "https://api.openai.com/v1",
    apiKey,
    model: OPENAI_MODEL || "gpt-4o",
    out: mkdtempSync(join(tmpdir(), "zqagent-eval-")),
    sandbox: !values["no-sandbox"],
    maxRequests,
  };
  console.error(`Workspaces and transcripts go to ${options.out}`);
  const outcomes: Outcome[] = [];
  const waiting = TASKS.filter(({ name }) => names.length === 0 || names.includes(name));
  const work = async (): Promise<void> => {
    for (let task = waiting.shift(); task; task = waiting.shift()) {
      const outcome = await runTask(task, options);
      outcomes.push(outcome);
      const verdict = outcome.solved ? "solved" : "not solved";
      console.error(`${task.name}: ${verdict}, after ${outcome.requests} requests in ${outcome.seconds} s.`);
    }
  };
  await Promise.all(Array.from({ length: Number(values.jobs) }, work));
  const sum = (field: keyof Outcome): number => outcomes.reduce((total, outcome) => total + Number(outcome[field]), 0);
  console.table(outcomes);
  console.log(
    `Solved ${sum("solved")} of ${outcomes.length}. ${sum("failedCalls")} of ${sum("calls")} calls failed. ` +
      `Tokens: ${sum("input")} in (${sum("cached")} cached), ${sum("output")} out.`,
  );
}

await main().catch((error: unknown) => {
  console.error(`${errorMessage(error)}\n\n${USAGE}`);
  process.exitCode = 2;
});
