import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { runTask, succeeds, writeFiles } from "../eval/run-task.js";
import { zqagent } from "../eval/subjects/zqagent.js";
import { TASKS } from "../eval/tasks/index.js";
import { call, endpoint } from "./support/endpoint.js";
import { scratch } from "./support/scratch.js";

async function run(steps, maxRequests = 5) {
  const { url } = await endpoint(steps);
  const options = { subject: zqagent(), baseURL: url, apiKey: "", model: "m", sandbox: false, maxRequests };
  return runTask(TASKS[0], { ...options, out: scratch() });
}

it.each(TASKS)("the check of $name fails at first, and passes on its solution", async ({ files, check, solution }) => {
  const folder = scratch();
  writeFiles(folder, files);
  expect(await succeeds(check, folder)).toBe(false);
  if (typeof solution === "string") await succeeds(solution, folder);
  for (const [path, content] of typeof solution === "string" ? [] : Object.entries(solution)) {
    if (content === null) rmSync(join(folder, path));
    else writeFiles(folder, { [path]: content });
  }
  expect(await succeeds(check, folder)).toBe(true);
});

it("scores the CLI by what was done, and not by what was said", async () => {
  expect(await run([call("read_file", "{"), "Done."])).toMatchObject({ solved: false, calls: 1, failedCalls: 1 });
  const write = call("write_file", { path: "hello.txt", content: "Hello, world\n" });
  expect(await run([write, "Done."])).toMatchObject({ solved: true, exit: 0, requests: 2, input: 20 });
});

it("stops an agent that goes past the limit of requests", async () => {
  const sleep = call("run_shell", { command: "sleep 60" });
  expect(await run([call("list_files", {}), sleep], 1)).toMatchObject({ solved: false, exit: null, requests: 2 });
});
