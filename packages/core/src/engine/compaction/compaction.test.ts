import { ScriptedProvider } from "@zq/testing";
import { describe, expect, it } from "vitest";
import { AgentError, defineTool, foldJournal, MemoryJournal, ToolRegistry, TurnEngine } from "../../index.js";

const words = (count) => "word ".repeat(count);
const emit = (size, tag = "") => ({ toolCalls: [{ name: "emit", arguments: { size, tag } }] });
const overflow = () => {
  throw new AgentError("context_overflow", "Too long.");
};
const broken = () => {
  throw new Error("It is down.");
};
const contents = (request) => request.messages.map(({ content }) => content);
const notices = (events) => events.filter(({ type }) => type === "notice").map(({ kind }) => kind);

function setUp(steps, window?, options = {}) {
  const provider = Object.assign(new ScriptedProvider(steps), { contextWindow: () => window });
  const registry = new ToolRegistry();
  const tool = (name, execute) =>
    registry.register(defineTool({ name, description: name, parameters: { type: "object" }, risk: "read", execute }));
  tool("emit", ({ size }) => words(size));
  tool("delegate", (_, context) =>
    context.runSubagent({ name: "sub", task: "Sub task", systemPrompt: "", filter: () => true }),
  );
  const journal = new MemoryJournal();
  const engine = new TurnEngine({ provider, registry, journal, ...options });
  const run = async (input?) => {
    const events = [];
    for await (const event of engine.run(input)) events.push(event);
    return events;
  };
  return { provider, engine, journal, run };
}

describe("near the window", () => {
  it("clears old output first, and keeps the latest", async () => {
    const { provider, run } = setUp([1, 2, 3, 4, 5, 6, 7].map((n) => emit(780, `${n}`)).concat("Done."), 8000);
    expect(notices(await run("Go"))).toEqual(["compacted"]);
    provider.assertDone();
    const results = provider.requests.at(-1).messages.filter(({ role }) => role === "tool");
    expect([results.length, results[0].content, results.at(-1).content]).toEqual([
      7,
      expect.stringMatching(/cleared/),
      words(780),
    ]);
  });

  it("summarises the finished task, and keeps the new one and the standing reminders", async () => {
    const extensions = [{ reminders: () => ({ rules: "Use tabs." }) }];
    const { provider, engine, journal, run } = setUp([words(5500), "X is done.", "Y done."], 8000, { extensions });
    await run("Do X");
    expect(notices(await run("Now do Y"))).toEqual(["compacting", "compacted"]);
    expect(provider.requests[1]).toMatchObject({
      tools: [],
      messages: [{}, { content: expect.stringContaining("Do X") }],
    });
    expect(contents(provider.requests[2])).toEqual([
      expect.stringContaining("Use tabs."),
      expect.stringMatching(/X is done\.$/),
      "Now do Y",
    ]);
    expect(engine.state.usage.input).toBe(30);
    expect(foldJournal(await journal.read(0)).conversation).toEqual(engine.state.conversation);
  });

  it("goes by the vendor's count when that is higher than the estimate", async () => {
    const { run } = setUp([{ text: words(1000), usage: { input: 7000 } }, "Summary.", "Done."], 8000);
    await run("One");
    expect(notices(await run("Two"))).toContain("compacted");
  });

  it.each([[broken], [""], [{ text: "Half", finishReason: "length" }]])(
    "loses nothing to a failed summary (%#)",
    async (summary) => {
      const { provider, run } = setUp([words(5500), summary, emit(1), "Done."], 8000);
      await run("Do X");
      const events = await run("Do Y");
      expect([notices(events), events.at(-1).status]).toEqual([["compacting", "not_compacted"], "completed"]);
      expect(contents(provider.requests.at(-1)).slice(0, 3)).toEqual(["Do X", words(5500), "Do Y"]);
    },
  );

  it("cuts one result to a share of a small window, and a large batch to what fits", async () => {
    const batch = { toolCalls: Array.from({ length: 12 }, (_, n) => emit(9000, `${n}`).toolCalls[0]) };
    const { provider, run } = setUp([batch, "Done."], 16_000);
    const events = await run("Go");
    expect(events.find(({ type }) => type === "tool_finished").result.content.length).toBeLessThanOrEqual(8000);
    const sent = contents(provider.requests[1]);
    expect([sent.length, sent[0]]).toEqual([14, "Go"]);
    expect(sent.join("").length).toBeLessThan(32_000);
  });
});

describe("after an overflow error", () => {
  it("compacts and tries once more", async () => {
    const { provider, run } = setUp([words(3000), overflow, "Summary.", "Done."]);
    await run("One");
    expect((await run("Two")).at(-1).status).toBe("completed");
    expect(provider.requests).toHaveLength(4);
  });

  it("fails the turn at the second one", async () => {
    const { provider, run } = setUp([words(3000), overflow, "Summary.", overflow]);
    await run("One");
    expect((await run("Two")).slice(-2)).toMatchObject([{ text: "Too long." }, { status: "failed" }]);
    expect(provider.requests).toHaveLength(4);
  });

  it("recovers from a message that could never fit", async () => {
    const { provider, run } = setUp([overflow, "Summary.", "Done."], 8000);
    expect((await run(words(50_000))).at(-1).status).toBe("failed");
    expect((await run("Never mind")).at(-1).status).toBe("completed");
    for (const request of provider.requests.slice(1)) expect(contents(request).join("").length).toBeLessThan(24_000);
  });
});

describe("the compact command", () => {
  it("summarises with a focus, and a rewind brings the whole back", async () => {
    const { provider, engine, run } = setUp([emit(5), "Done.", "Summary."]);
    expect(notices(await run({ type: "compact" }))).toEqual(["compacting", "not_compacted"]);
    await run("Fix  it");
    const { seq, conversation } = structuredClone(engine.state);
    expect(notices(await run({ type: "compact", focus: "the ports" }))).toEqual(["compacting", "compacted"]);
    expect(contents(provider.requests[2])[1]).toContain("the ports");
    expect(contents(engine.state.conversation)).toEqual([expect.stringMatching(/Summary\.[\s\S]*\nFix {2}it$/)]);
    await run({ type: "rewind", toSeq: seq });
    expect(engine.state.conversation.messages).toEqual(conversation.messages);
  });

  it("can be interrupted, and a message sent meanwhile waits for it", async () => {
    const summary = async () => {
      await engine.send({ type: "message", text: "Two" });
      await engine.send({ type: "interrupt" });
      return { hang: true };
    };
    const { provider, engine, run } = setUp(["First.", summary, "Second."]);
    await run("One");
    expect(notices(await run({ type: "compact" }))).toEqual(["compacting", "not_compacted"]);
    expect(contents(provider.requests[2])).toEqual(["One", "First.", "Two"]);
  });

  it("goes on in another engine after a crash", async () => {
    const first = setUp(["First."]);
    await first.run("One");
    await first.engine.send({ type: "compact" });
    expect(notices(await setUp(["Summary."], undefined, { journal: first.journal }).run())).toEqual(["compacted"]);
  });
});

describe("limits", () => {
  it.each([1, 2, 3])("warns of a loop of %i steps at the third round, and stops it at the fifth", async (period) => {
    const { provider, run } = setUp(Array.from({ length: 5 * period }, (_, n) => emit(n % period)));
    expect((await run("Go")).slice(-2)).toMatchObject([
      { text: expect.stringMatching(/repeated/) },
      { status: "limit_reached" },
    ]);
    provider.assertDone();
    const warned = provider.requests.flatMap((request, n) => (/repeated/.test(contents(request).at(-1)) ? [n] : []));
    expect(warned).toEqual([3 * period]);
  });

  it("lets a call repeat between others that differ", async () => {
    const steps = Array.from({ length: 20 }, (_, n) => emit(n % 2 ? n : 0));
    expect((await setUp([...steps, "Done."]).run("Go")).at(-1).status).toBe("completed");
  });

  it("counts a subagent's tokens and cost towards the turn", async () => {
    const usage = { input: 600, output: 0, cost: 0.25 };
    const steps = [{ toolCalls: [{ name: "delegate" }] }, { ...emit(1), usage }, { ...emit(2), usage }];
    const { provider, run } = setUp(steps, undefined, { maxTokens: 1000 });
    expect((await run("Go")).at(-1)).toMatchObject({ status: "limit_reached", usage: { input: 1210, cost: 0.5 } });
    provider.assertDone();
  });
});
