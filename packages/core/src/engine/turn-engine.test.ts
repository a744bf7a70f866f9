import { ScriptedProvider } from "@zq/testing";
import { describe, expect, it } from "vitest";
import { defineTool, MemoryJournal, ToolRegistry, TurnEngine } from "../index.js";

const tool = (name, risk, execute = () => `${name} ran`) =>
  defineTool({ name, description: name, parameters: { type: "object" }, risk, execute });
const calls = (...names) => ({ toolCalls: names.map((name) => ({ name })) });

function setUp(steps, tools = [], options = {}) {
  const provider = new ScriptedProvider(steps);
  const registry = new ToolRegistry();
  registry.registerAll(tools);
  const journal = options.journal ?? new MemoryJournal();
  const open = () => new TurnEngine({ provider, registry, journal, sessionId: "s", ...options });
  return { provider, registry, engine: open(), open };
}

async function run(engine, input, react = () => undefined) {
  const events = [];
  for await (const event of engine.run(input)) {
    events.push(event);
    await react(event);
  }
  const results = events.filter(({ type }) => type === "tool_finished").map(({ result }) => result);
  return { events, results, status: events.at(-1)?.status };
}

const answer = (engine, value) => ({ type: "answer", requestId: [...engine.state.pending.keys()][0], answer: value });
const auto = (engine) => engine.send({ type: "update", changes: { mode: "auto" } });

describe("batches", () => {
  it("runs many reads together with no warning from Node", async () => {
    const warnings = [];
    const note = (warning) => warnings.push(warning.name);
    process.on("warning", note);
    const listen = (_, { signal }) => {
      for (const _ of [1, 2]) signal.addEventListener("abort", () => undefined);
      return new Promise((resolve) => setTimeout(resolve, 5, "read"));
    };
    const toolCalls = Array.from({ length: 15 }, (_, index) => ({ name: "look", arguments: { index } }));
    const { results } = await run(setUp([{ toolCalls }, "done"], [tool("look", "read", listen)]).engine, "Go");
    process.off("warning", note);
    expect(results.map(({ content }) => content)).toEqual(Array(15).fill("read"));
    expect(warnings).toEqual([]);
  });

  it("runs adjacent reads together, and never lets one overtake a write", async () => {
    const order = [];
    let release = () => undefined;
    const together = new Promise((resolve) => {
      release = resolve;
    });
    const { engine, provider } = setUp(
      [calls("slow", "quick", "write", "after"), "done"],
      [
        tool("slow", "read", () => together.then(() => order.push("slow"))),
        tool("quick", "read", () => release(order.push("quick"))),
        tool("write", "write_local", () => order.push("write")),
        tool("after", "read", () => order.push("after")),
      ],
    );
    expect((await run(engine, "go")).status).toBe("suspended");
    expect(order).toEqual(["quick", "slow"]);
    expect((await run(engine, answer(engine, { decision: "allow" }))).status).toBe("completed");
    expect(order).toEqual(["quick", "slow", "write", "after"]);
    expect(provider.requests[1].messages.slice(-4).map((m) => m.tool_call_name)).toEqual([
      "slow",
      "quick",
      "write",
      "after",
    ]);
  });

  it("answers each mistake of the model with a result, and goes on", async () => {
    const strict = defineTool({ ...tool("strict", "read"), parameters: { type: "object", required: ["x"] } });
    const broken = tool("broken", "read", () => Promise.reject(new Error("boom")));
    const mistakes = { toolCalls: [{ name: "nope" }, { name: "strict", arguments: "{x" }, { name: "strict" }] };
    const { engine } = setUp(
      [mistakes, ...Array(4).fill(calls("broken")), "a", calls("broken"), "b"],
      [strict, broken],
    );
    expect((await run(engine, "go")).results.map(({ errorCode }) => errorCode)).toEqual([
      "UNKNOWN_TOOL",
      "ARGUMENTS_PARSE_ERROR",
      "VALIDATION_ERROR",
      ...Array(3).fill("EXECUTION_FAILURE"),
      "CIRCUIT_OPEN",
    ]);
    expect((await run(engine, "again")).results[0].content).toBe("broken failed: boom");
  });

  it("runs no call of a response that was cut, and gives repeated ids new ones", async () => {
    const same = { toolCalls: [{ name: "look", id: "x" }] };
    const { engine } = setUp([{ ...same, finishReason: "length" }, same, "done"], [tool("look", "read")]);
    expect((await run(engine, "go")).results.map(({ success }) => success)).toEqual([false, true]);
    expect(engine.state.callIds.size).toBe(2);
  });

  it("reads the tools afresh for each request, and still runs a disabled tool that was approved", async () => {
    const { engine, registry, provider } = setUp([calls("write"), "done"], [tool("write", "exec")]);
    await run(engine, "go");
    registry.disable("write");
    expect((await run(engine, answer(engine, { decision: "allow" }))).results[0].content).toBe("write ran");
    expect(provider.requests.map(({ tools }) => tools.length)).toEqual([1, 0]);
  });
});

describe("requests", () => {
  it("lets the first answer win, in another engine", async () => {
    const { engine, open } = setUp([calls("write"), "done"], [tool("write", "exec")]);
    await run(engine, "go");
    const [deny, allow] = [
      answer(engine, { decision: "deny", feedback: "not now" }),
      answer(engine, { decision: "allow" }),
    ];
    const other = open();
    expect((await run(other, deny)).results[0]).toMatchObject({
      errorCode: "APPROVAL_DENIED",
      content: expect.stringContaining("not now"),
    });
    expect(await other.send(deny)).toEqual([]);
    await expect(other.send(allow)).rejects.toMatchObject({ code: "already_answered" });
    await expect(engine.send(allow)).rejects.toMatchObject({ code: "journal_conflict" });
  });

  it("checks the policy again before an approved call runs", async () => {
    const { engine } = setUp([calls("write"), "done"], [tool("write", "exec")]);
    await run(engine, "go");
    await engine.send({ type: "update", changes: { mode: "plan" } });
    expect((await run(engine, answer(engine, { decision: "allow" }))).results[0].errorCode).toBe("APPROVAL_DENIED");
  });

  it("closes requests as superseded when a message arrives", async () => {
    const { engine, provider } = setUp([calls("write", "write"), "ok"], [tool("write", "exec")]);
    await run(engine, "go");
    const { results, status } = await run(engine, "never mind");
    expect([status, ...results.map(({ success }) => success)]).toEqual(["completed", false, false]);
    expect(provider.requests[1].messages.at(-1).content).toBe("never mind");
  });

  it("holds several questions at once, and replays the answers", async () => {
    const ask = tool(
      "ask",
      "read",
      async (_, context) => (await context.request({ kind: "question", question: "?" })).text,
    );
    const { engine } = setUp([calls("ask", "ask"), "done"], [ask]);
    await run(engine, "go");
    expect(engine.state.pending.size).toBe(2);
    expect(await run(engine, answer(engine, { text: "a" }))).toMatchObject({
      status: "suspended",
      results: [{ content: "a" }],
    });
    expect(await run(engine, answer(engine, { text: "b" }))).toMatchObject({
      status: "completed",
      results: [{ content: "b" }],
    });
  });

  it("keeps a side effect waiting for its answer, until its deadline", async () => {
    const ask = tool("ask", "exec", async (_, context) => [
      await context.request({ kind: "question", question: "first" }),
      await context.request({ kind: "question", question: "second" }, { timeoutMs: 1 }),
    ]);
    const { engine } = setUp([calls("ask"), "done"], [ask]);
    await auto(engine);
    const { results } = await run(
      engine,
      "go",
      (e) => e.request?.question === "first" && engine.send(answer(engine, { text: "a" })),
    );
    expect(JSON.parse(results[0].content)).toEqual([{ text: "a" }, { decision: "expired" }]);
  });
});

describe("interrupts and steering", () => {
  it("keeps the text so far when interrupted in mid-stream", async () => {
    const { engine } = setUp([{ text: "Half", hang: true }]);
    const { status } = await run(
      engine,
      "go",
      (e) => e.type === "assistant_delta" && engine.send({ type: "interrupt" }),
    );
    expect(status).toBe("interrupted");
    expect(engine.state.conversation.messages[1].content).toBe("Half");
  });

  it("gives every call a result when interrupted in mid-tool", async () => {
    const wait = tool("wait", "exec", (_, { signal, progress }) => {
      progress("begun");
      return new Promise((resolve) => signal.addEventListener("abort", () => resolve("so far")));
    });
    const { engine } = setUp([calls("wait", "wait")], [wait]);
    await auto(engine);
    const { results, status } = await run(
      engine,
      "go",
      (e) => e.type === "tool_output" && engine.send({ type: "interrupt" }),
    );
    expect([status, ...results.map(({ content }) => content)]).toEqual([
      "interrupted",
      "so far",
      "Not run: the turn was interrupted.",
    ]);
  });

  it("admits a message after the batch's results", async () => {
    const look = tool("look", "read", () => engine.send({ type: "message", text: "also this" }).then(() => "seen"));
    const { engine, provider } = setUp([calls("look"), "done"], [look]);
    await run(engine, "go");
    expect(provider.requests[1].messages.slice(-2).map(({ content }) => content)).toEqual(["seen", "also this"]);
  });
});

it("stops at the token budget, counting subagents", async () => {
  const delegate = tool("delegate", "read", (_, c) =>
    c.runSubagent({ name: "x", task: "t", systemPrompt: "", filter: () => true }),
  );
  const { engine } = setUp([calls("delegate"), { text: "found", usage: { input: 100 } }], [delegate], {
    maxTokens: 100,
  });
  expect(await run(engine, "go")).toMatchObject({ status: "limit_reached", results: [{ content: "found" }] });
  expect(engine.state.usage.input).toBe(110);
});

it("keeps to the budget when the model reports no tokens", async () => {
  const scripted = new ScriptedProvider([calls("look")]);
  const provider = {
    async *stream(request) {
      for await (const chunk of scripted.stream(request)) yield { ...chunk, usage: null };
    },
  };
  const { engine } = setUp([], [tool("look", "read")], { provider, maxTokens: 100 });
  expect(await run(engine, "word ".repeat(100))).toMatchObject({
    status: "limit_reached",
    results: [{ success: true }],
  });
});

it("charges a budget for a response that was interrupted", async () => {
  const { engine } = setUp([{ text: "word ".repeat(100), hang: true }], [], { maxTokens: 100 });
  await run(engine, "word ".repeat(100), (e) => e.type === "assistant_delta" && engine.send({ type: "interrupt" }));
  expect(engine.state.usage.input).toBeGreaterThan(100);
});

it("runs no side effect whose start cannot be stored, and goes on once it can", async () => {
  const memory = new MemoryJournal();
  let full = true;
  let runs = 0;
  const journal = {
    read: (seq) => memory.read(seq),
    append: (seq, entries) =>
      full && entries[0].type === "call_started" ? Promise.reject(new Error("full")) : memory.append(seq, entries),
  };
  const { engine } = setUp([calls("write"), "done"], [tool("write", "exec", () => ++runs)], { journal });
  await auto(engine);
  expect([(await run(engine, "go")).status, runs]).toEqual(["failed", 0]);
  full = false;
  expect([(await run(engine)).status, runs]).toEqual(["completed", 1]);
});

it("rewinds the conversation, and can rewind the rewind", async () => {
  const { engine } = setUp(["one", "two"]);
  const texts = () => engine.state.conversation.messages.map(({ content }) => content);
  await run(engine, "a");
  const afterFirst = engine.state.seq;
  await run(engine, "b");
  const afterSecond = engine.state.seq;
  await engine.send({ type: "rewind", toSeq: afterFirst });
  expect(texts()).toEqual(["a", "one"]);
  await engine.send({ type: "rewind", toSeq: afterSecond });
  expect(texts()).toEqual(["a", "one", "b", "two"]);
});
