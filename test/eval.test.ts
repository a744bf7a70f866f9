import { expect, it } from "vitest";
import { runTask } from "../eval/run-task.js";
import { TASKS } from "../eval/tasks.js";
import { call, endpoint } from "./support/endpoint.js";
import { scratch } from "./support/scratch.js";

async function run(task, steps) {
  const { url } = await endpoint(steps);
  return runTask(task, { connection: { baseURL: url }, out: scratch(), sandbox: false, maxIterations: 5 });
}

it.each(TASKS)("scores $name by what was done, and not by what was said", async (task) => {
  expect(await run(task, [call("read_file", "{"), "Done."])).toMatchObject({ solved: false, malformed: 1 });
  const toolCalls = Object.entries(task.solution).flatMap(([path, content]) => [
    { name: "run_shell", arguments: { command: `rm -f ${path}` } },
    ...(content === null ? [] : [{ name: "write_file", arguments: { path, content } }]),
  ]);
  expect(await run(task, [{ toolCalls }, "Done."])).toMatchObject({ solved: true, malformed: 0, input: 20 });
});
