import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { errorMessage } from "@zq/core";
import { type Outcome, runTask } from "./run-task.js";
import { TASKS } from "./tasks.js";

const USAGE = `OPENAI_BASE_URL=<url> OPENAI_API_KEY=<key> OPENAI_MODEL=<id> pnpm eval [task...]
  --settings <file>       a settings.json to run under
  --max-iterations <n>    model requests for a task (default: 12)
  --no-sandbox            run the model's commands unconfined
Tasks: ${TASKS.map(({ name }) => name).join(", ")}`;

async function main(): Promise<void> {
  const { values, positionals: names } = parseArgs({
    allowPositionals: true,
    options: {
      settings: { type: "string" },
      "max-iterations": { type: "string", default: "12" },
      "no-sandbox": { type: "boolean" },
    },
  });
  const { OPENAI_BASE_URL: baseURL, OPENAI_API_KEY: apiKey, OPENAI_MODEL: model, INIT_CWD = "." } = process.env;
  const maxIterations = Number(values["max-iterations"]);
  const unknown = names.find((name) => !TASKS.some((task) => task.name === name));
  if (unknown) throw new Error(`There is no task "${unknown}".`);
  if (!baseURL && !apiKey) throw new Error("No endpoint is given.");
  if (!(maxIterations >= 1)) throw new Error("--max-iterations takes a number from 1 up.");

  const options = {
    connection: { baseURL: baseURL || undefined, apiKey, model },
    out: mkdtempSync(join(tmpdir(), "zqagent-eval-")),
    settings: values.settings && resolve(INIT_CWD, values.settings),
    sandbox: !values["no-sandbox"],
    maxIterations,
  };
  console.error(`Workspaces and transcripts go to ${options.out}`);
  const outcomes: Outcome[] = [];
  for (const task of TASKS.filter(({ name }) => names.length === 0 || names.includes(name))) {
    const { error, ...outcome } = await runTask(task, options);
    outcomes.push(outcome);
    console.error(`${task.name}: ${outcome.solved ? "solved" : "not solved"}. ${error ?? ""}`);
  }
  const sum = (field: keyof Outcome): number => outcomes.reduce((total, outcome) => total + Number(outcome[field]), 0);
  console.table(outcomes);
  console.log(
    `Solved ${sum("solved")} of ${outcomes.length}. ${sum("malformed")} of ${sum("calls")} calls were malformed. ` +
      `Tokens: ${sum("input")} in (${sum("cached")} cached), ${sum("output")} out.`,
  );
}

await main().catch((error: unknown) => {
  console.error(`${errorMessage(error)}\n\n${USAGE}`);
  process.exitCode = 2;
});
