import { rmSync } from "node:fs";
import { join } from "node:path";
import { defineTool, TODOS_KEY, toolSuccess } from "@zq/core";
import { emptyView, reduceView } from "@zq/core/protocol";
import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { call, endpoint } from "../../../../test/support/endpoint.js";
import { handleContract, lateSubscriberContract } from "../../../../test/support/handle-contract.js";
import { pdf, png } from "../../../../test/support/media.js";
import { scratch } from "../../../../test/support/scratch.js";
import { resultsOf, scriptedAgent, textOf } from "../../../../test/support/scripted-agent.js";
import { createAgent } from "../index.js";

async function open(steps, options = {}) {
  const model = await endpoint(steps);
  const workspace = scratch();
  const agent = await createAgent({ workspace, connection: { baseURL: model.url, model: "scripted" }, ...options });
  onTestFinished(() => agent.close());
  return { agent, session: await agent.openSession(), workspace, model };
}

handleContract(open);
lateSubscriberContract(open);

it("shows the model an image after its file is gone, in a later process too", async () => {
  const path = join(scratch({ "shot.png": png() }), "shot.png");
  const execute = () => ({ ...toolSuccess("Taken."), images: [{ path, mimeType: "image/png" }] });
  const tools = [defineTool({ name: "shoot", description: "", parameters: { type: "object" }, risk: "read", execute })];
  const configDir = scratch({ "settings.json": '{ "models": { "scripted": { "vision": true } } }' });
  const { agent, session, workspace, model } = await open([call("shoot"), "Seen.", "Still."], { tools, configDir });
  await resultsOf(session, "Look");
  await agent.close();
  rmSync(path);

  const later = await createAgent({ workspace, configDir, connection: { baseURL: model.url, model: "scripted" } });
  onTestFinished(() => later.close());
  const parts = [{ mimeType: "application/pdf", name: "a.pdf", data: pdf("Paper").toString("base64") }];
  await resultsOf(await later.openSession({ id: session.id }), { type: "message", text: "", parts });
  const [, second, third] = model.requests.map(({ body }) => body.messages);
  expect(second.at(-1).content[1].image_url.url).toBe(`data:image/png;base64,${png().toString("base64")}`);
  expect(third.slice(0, second.length)).toEqual(second);
  expect(third.at(-1).content).toEqual([
    { type: "file", file: { filename: "a.pdf", file_data: `data:application/pdf;base64,${parts[0].data}` } },
  ]);
});

it("names a file in an edit's diff from the workspace, however the model spelled it", async () => {
  const workspace = scratch();
  const { agent } = await scriptedAgent(workspace, [
    call("write_file", { path: join(workspace, "a"), content: "a" }),
    "Done",
  ]);
  const [{ diff }] = await resultsOf(await agent.openSession({ mode: "auto" }), "Write");
  expect(diff).toContain("+++ b/a\n");
});

it("attaches no file that a rule denies, and none to a message with its own attachment", async () => {
  const { agent, provider } = await scriptedAgent(scratch({ ".env": "HIDDEN", "a.txt": "PLAIN" }), ["One", "Two"]);
  const session = await agent.openSession({ deny: ["path:.env"] });
  await resultsOf(session, "See @.env");
  await resultsOf(session, { type: "message", text: "See @a.txt", attachment: "" });
  expect((await session.view()).items[0].mentions).toEqual({ attached: [], skipped: [".env"] });
  expect(textOf(provider.requests[1])).not.toMatch(/HIDDEN|PLAIN/);
});

const REPLIES = [
  [{ content: "Hel" }, { content: "lo" }],
  [
    { reasoning: "Hm" },
    { content: "Void" },
    { retry: { attempt: 1, delayMs: 50, reason: "Busy" } },
    { content: "Again" },
  ],
  [{ toolCalls: [{ name: "noisy" }, { name: "noisy" }] }],
  [{ content: "Asking" }, { toolCalls: [{ name: "ask_user", arguments: { question: "Which?" } }] }],
  [{ toolCalls: [{ name: "write_file", arguments: { path: "a", content: "a", overwrite: true } }] }],
  [{ toolCalls: [{ name: "todo_write", arguments: { todos: [{ content: "Do", status: "pending" }] } }] }],
  [{ toolCalls: [{ name: "explore", arguments: { task: "Look" } }] }],
];

const COMMANDS = [
  () => ({ type: "message", text: "Go" }),
  () => ({ type: "message", text: "More" }),
  ({ pending: [request] }) => ({
    type: "answer",
    requestId: request?.id,
    answer: request?.kind === "question" ? { text: "That" } : { decision: "allow_tool" },
  }),
  () => ({ type: "interrupt" }),
  ({ queue }) => ({ type: "withdraw", messageId: queue[0]?.messageId }),
  (_, number) => ({ type: "update", changes: { title: `Title ${number}` } }),
  () => ({ type: "compact" }),
  ({ items, undone, seq }, number) => {
    const ends = [...items, ...undone.items].filter(({ type }) => type === "turn_end");
    return { type: "rewind", toSeq: ends[number % ends.length]?.seq ?? seq };
  },
];

const tick = () => new Promise((resolve) => setImmediate(resolve));

it("gives a subscriber who joins at any point the view of one who saw every event", async () => {
  const move = fc.record({ command: fc.nat(COMMANDS.length - 1), ticks: fc.nat(12), number: fc.nat(99) });
  const replies = fc.array(fc.nat(REPLIES.length - 1), { minLength: 10, maxLength: 20 });
  const noisy = defineTool({
    name: "noisy",
    description: "",
    parameters: { type: "object" },
    risk: "read",
    async execute(_, context) {
      for (const text of ["a", "b", "c"]) await tick().then(() => context.progress(text));
      return "abc";
    },
  });
  const met = new Set();

  async function run(moves, script) {
    const provider = {
      async *stream() {
        for (const chunk of [
          ...REPLIES[script.pop() ?? 0],
          { usage: { input: 3, output: 1, cacheRead: 0, cacheWrite: 0 } },
        ]) {
          await tick();
          yield { ...chunk, toolCalls: chunk.toolCalls?.map((made) => ({ id: "", arguments: {}, ...made })) };
        }
      },
    };
    const agent = await createAgent({ workspace: scratch(), provider, tools: [noisy] });
    const session = await agent.openSession();
    let whole = reduceView(emptyView(), await session.history());
    /** The view after each event, by the number of events. Every joiner must pass through one of them. */
    const views = new Set();
    const key = (view) =>
      JSON.stringify(view, (_, value) =>
        value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value,
      );
    session.onEvent((event) => {
      whole = reduceView(whole, [event]);
      views.add(key(whole));
    });
    views.add(key(whole));

    async function join() {
      const joined = await session.view();
      const passed = [joined];
      for await (const event of session.subscribe(joined.seq)) {
        met.add(event.type);
        passed.push(reduceView(passed.at(-1), [event]));
        if (event.seq === undefined) expect(views).toContain(key(passed.at(-1)));
      }
      expect(views).toContain(key(joined));
      return passed.at(-1);
    }
    const joiners = [];
    for (const { command, ticks, number } of moves) {
      joiners.push(join());
      await session.send(COMMANDS[command](whole, number)).catch((error) => expect(error.name).toBe("AgentError"));
      for (let count = 0; count < ticks; count++) await tick();
    }
    await session.settled();
    const { settings, usage, queue, conversation } = session.state;
    expect(whole).toMatchObject({ settings, usage, status: session.status, pending: session.pending });
    expect([whole.queue.length, whole.todos]).toEqual([queue.length, conversation.data.get(TODOS_KEY) ?? []]);
    expect(whole.items.filter(({ type }) => type === "user").map(({ seq }) => seq)).toEqual(
      expect.arrayContaining(conversation.turns.map(({ seq }) => seq)),
    );
    await agent.close();
    for (const view of await Promise.all(joiners)) expect(view).toEqual(whole);
  }

  await fc.assert(
    fc.asyncProperty(fc.array(move, { minLength: 15, maxLength: 30 }), replies, (moves, script) =>
      run(moves, [...script]),
    ),
    {
      seed: 15,
      numRuns: 15,
    },
  );
  expect([...met]).toEqual(
    expect.arrayContaining(["in_progress", "rewound", "tool_output", "usage_added", "request_closed"]),
  );
});
