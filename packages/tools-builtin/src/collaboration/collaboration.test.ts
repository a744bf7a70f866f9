import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { createAgent } from "@zq/runtime";
import { ScriptedProvider } from "@zq/testing";
import { expect, it, onTestFinished } from "vitest";
import { call } from "../../../../test/support/endpoint.js";
import { scratch } from "../../../../test/support/scratch.js";

/** Runs a turn until it waits. `answer` goes on with it in a new agent, as another process would. */
async function start(steps, { files = {}, mode = "interactive" } = {}) {
  const provider = new ScriptedProvider(steps);
  const options = { provider, workspace: scratch(files), dataDir: scratch() };
  const run = { provider, workspace: options.workspace, session: undefined };
  const send = async (command, opening) => {
    await run.session?.close();
    const agent = await createAgent(options);
    onTestFinished(() => agent.close());
    run.session = await agent.openSession(opening);
    await run.session.send(command);
    if (!steps.some((step) => step.hang)) await run.session.settled();
  };
  await send({ type: "message", text: "go" }, { mode });
  return Object.assign(run, {
    answer: (answer) => send({ type: "answer", requestId: run.session.pending[0].id, answer }, { id: run.session.id }),
    events: async (type) => (await run.session.history()).filter((event) => event.type === type),
    results: async () => (await run.events("tool_finished")).map(({ result }) => result.content),
  });
}

it("keeps a question until it is answered or declined", async () => {
  const ask = call("ask_user", { question: "Which?", options: ["a", "b"], multi: "true" });
  const run = await start([ask, call("ask_user", { question: "Why?" }), "ok"]);
  expect(run.session.pending).toMatchObject([
    { kind: "question", question: "Which?", options: ["a", "b"], multi: true },
  ]);
  await run.answer({ text: "b" });
  await run.answer({ decision: "deny" });
  expect(await run.results()).toEqual(["The user answered: b", expect.stringContaining("declined to answer")]);
});

it("stays in plan mode after a rejection, and goes on in the chosen mode after an approval", async () => {
  const write = call("write_file", { path: "a.txt", content: "a" });
  const run = await start([call("propose_plan", { plan: "1" }), call("propose_plan", { plan: "2" }), write, "ok"], {
    mode: "plan",
  });
  await run.answer({ decision: "deny", feedback: "Shorter" });
  expect(run.session.state.settings.mode).toBe("plan");
  await run.answer({ decision: "allow", mode: "auto" });
  expect((await run.results())[0]).toBe("The user rejected the plan. They said: Shorter");
  expect((await run.events("tool_finished")).map(({ result }) => result.success)).toEqual([false, true, true]);
});

it("shows a folder by its real path, and grants it to the next call of the same batch", async () => {
  const outside = scratch({ "note.txt": "far away" });
  const link = join(scratch(), "link");
  symlinkSync(outside, link);
  const toolCalls = [
    { name: "request_directory", arguments: { path: link, reason: "notes" } },
    { name: "read_file", arguments: { path: join(outside, "note.txt") } },
    { name: "write_file", arguments: { path: join(outside, "new.txt"), content: "" } },
  ];
  const run = await start([{ toolCalls }, "ok"], { mode: "auto" });
  expect(run.session.pending).toMatchObject([{ kind: "directory", path: outside, writable: false }]);
  await run.answer({ decision: "allow" });
  expect(await run.results()).toEqual([
    `You may read ${outside} now.`,
    expect.stringContaining("far away"),
    expect.stringContaining("Denied"),
  ]);
});

it("does not ask for a folder that is granted, missing or a file", async () => {
  const asks = ["sub", "missing", "sub/a"].map((path) => call("request_directory", { path, reason: "" }));
  const run = await start([...asks, "ok"], { files: { "sub/a": "" } });
  expect((await run.results()).join("\n")).toMatch(/^You may read .*\n.*does not exist.*\n.*is a file/);
});

it("announces the task list, and accepts the statuses of other agents", async () => {
  const todos = [
    { content: "a", status: "completed", id: 1 },
    { content: "b", status: "In-Progress" },
  ];
  const run = await start([call("todo_write", { todos: JSON.stringify(todos) }), "ok"]);
  expect((await run.events("todos_updated"))[0].todos).toEqual([
    { content: "a", status: "done" },
    { content: "b", status: "in_progress" },
  ]);
});

it("explores with read-only tools even in auto mode, and counts the usage", async () => {
  const child = [
    call("write_file", { path: "x", content: "" }),
    call("read_file", { path: "a.txt" }),
    "It says hello.",
  ];
  const run = await start([call("explore", { task: "Read a.txt" }), ...child, "ok"], {
    files: { "a.txt": "hello" },
    mode: "auto",
  });
  expect(JSON.stringify(run.provider.requests[3].messages)).toMatch(/Unknown tool.*hello/);
  expect(await run.results()).toEqual(["It says hello."]);
  expect(run.session.state.usage.input).toBe(50);
});

it("stops exploring with its parent", async () => {
  const run = await start([call("explore", { task: "Look" }), { hang: true }]);
  await expect.poll(() => run.provider.requests.length).toBe(2);
  await run.session.send({ type: "interrupt" });
  await run.session.settled();
  expect([run.provider.requests[1].signal.aborted, run.session.state.lastStatus]).toEqual([true, "interrupted"]);
});
