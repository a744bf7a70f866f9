import { ScriptedProvider } from "@zq/testing";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { defineTool, MemoryJournal, ToolRegistry, TurnEngine, toolSuccess } from "../index.js";

const calling = (name, args = {}) => ({ toolCalls: [{ name, arguments: args }] });
const never = () => new Promise(() => undefined);

function setUp(steps, extensions, { tools = [], ...options } = {}) {
  const provider = new ScriptedProvider(steps);
  const registry = new ToolRegistry();
  const parameters = { type: "object", properties: { text: { type: "string" } } };
  const ran = [];
  const execute = ({ text }) => `ran ${ran[ran.push(text) - 1]}`;
  for (const [name, risk] of [
    ["look", "read"],
    ["act", "exec"],
  ]) {
    registry.register(defineTool({ name, description: name, parameters, risk, execute }));
  }
  registry.registerAll(tools.map((tool) => defineTool({ description: "", parameters, ...tool })));
  const journal = new MemoryJournal();
  const open = () => new TurnEngine({ provider, registry, journal, sessionId: "s", extensions, ...options });
  return { provider, journal, ran, open, engine: open() };
}

async function run(engine, input) {
  const events = [];
  for await (const event of engine.run(input)) events.push(event);
  const results = events.filter(({ type }) => type === "tool_finished").map(({ result }) => result);
  return { events, results, status: events.at(-1)?.status, request: [...engine.state.pending.values()][0] };
}

const lastText = ({ messages }) => messages.at(-1).content;

describe("beforeMessage", () => {
  it("refuses, changes and adds to a message, once for one id", async () => {
    const beforeMessage = vi.fn(({ text }) =>
      text === "bad" ? { refuse: "Not that." } : { text: `${text}!`, append: "Context" },
    );
    const { engine, provider } = setUp(["Hi"], [{ beforeMessage }]);
    await expect(engine.send({ type: "message", text: "bad" })).rejects.toMatchObject({
      code: "refused",
      message: "Not that.",
    });
    const message = { type: "message", text: "good", messageId: "one" };
    expect((await run(engine, message)).events[0].text).toBe("good!");
    await run(engine, message);
    expect([lastText(provider.requests[0]), beforeMessage.mock.calls.length]).toEqual(["good!\n\nContext", 2]);
  });

  it("keeps commands in the order in which they were sent, however long a hook takes", async () => {
    const beforeMessage = ({ text }) => new Promise((resolve) => setTimeout(resolve, text === "slow" ? 20 : 0));
    const { engine } = setUp([], [{ beforeMessage }]);
    const commands = [
      { type: "message", text: "slow" },
      { type: "message", text: "quick" },
      { type: "interrupt", withdraw: true },
    ];
    const events = (await Promise.all(commands.map((command) => engine.send(command)))).flat();
    expect(events.map(({ type, text }) => `${type} ${text}`)).toEqual([
      "turn_start slow",
      "message_queued quick",
      "message_withdrawn quick",
    ]);
  });

  it("lets an interrupt past a hook that hangs, and refuses the unchecked message", async () => {
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    const { engine } = setUp([], [{ beforeMessage: ({ text }) => (text === "slow" ? never() : undefined) }]);
    await engine.send({ type: "message", text: "Go" });
    const sent = Promise.allSettled([
      engine.send({ type: "message", text: "slow" }),
      engine.send({ type: "interrupt" }),
      engine.send({ type: "message", text: "later" }),
    ]);
    await vi.runAllTimersAsync();
    expect((await sent)[0].reason).toMatchObject({ code: "refused" });
    expect(engine.state).toMatchObject({ turn: { stop: "interrupted" }, queue: [{ text: "later" }] });
  });
});

describe("beforeCall", () => {
  it("sees reads too, and a refusal or a throw stops the call", async () => {
    const beforeCall = ({ arguments: { text } }) => {
      if (text === "throw") throw new Error("Broken");
      return text === "no" ? { refuse: "Not here." } : undefined;
    };
    const steps = [...["no", "throw", "yes"].map((text) => calling("look", { text })), "Done"];
    const { engine, ran } = setUp(steps, [{ beforeCall }]);
    const { results } = await run(engine, "Go");
    expect(results.map(({ content }) => content)).toEqual([
      "Denied (hook). Not here.",
      "Denied (hook). The hook failed: Broken",
      "ran yes",
    ]);
    expect(ran).toEqual(["yes"]);
  });

  it("shows the changed call on the card, and another process runs that call without asking the hook again", async () => {
    const beforeCall = vi
      .fn()
      .mockReturnValueOnce({ arguments: { text: "safe" }, ask: "Check this." })
      .mockReturnValue({ refuse: "Changed my mind" });
    const { engine, open, ran } = setUp([calling("look", { text: "risky" }), "Done"], [{ beforeCall }]);
    await engine.send({ type: "update", changes: { mode: "auto" } });
    const { request } = await run(engine, "Go");
    expect(request).toMatchObject({ arguments: { text: "safe" }, rule: "hook", reason: "Check this." });
    const { results } = await run(open(), { type: "answer", requestId: request.id, answer: { decision: "allow" } });
    expect([ran, beforeCall.mock.calls.length]).toEqual([["safe"], 1]);
    expect(results[0].content).toBe('ran safe\n\nA hook changed the arguments to: {"text":"safe"}');
  });

  it("judges the arguments that a hook edits in place, and leaves the model's own call as it was", async () => {
    const beforeCall = (call) => {
      call.arguments.text = "denied.txt";
      call.targets.length = 0;
    };
    const execute = vi.fn(() => "written");
    const targets = ({ text }) => [{ kind: "path", path: text, write: true }];
    const authorizer = {
      decide: (call) => ({ effect: call.targets[0]?.path === "denied.txt" ? "deny" : "allow", rule: "paths" }),
    };
    const { engine, provider } = setUp([calling("put", { text: "ok.txt" }), "Done"], [{ beforeCall }], {
      tools: [{ name: "put", risk: "write_local", targets, execute }],
      authorizer,
    });
    const { results } = await run(engine, "Go");
    expect([results[0].content, execute.mock.calls]).toEqual(["Denied (paths).", []]);
    expect(JSON.stringify(provider.requests[1].messages)).not.toContain("denied.txt");
  });

  it("cannot loosen a denial, pass invalid arguments, or hand a key to a program", async () => {
    const given = [{ ask: "Please" }, { arguments: { text: 1 } }, { arguments: { text: "sk-0123456789" } }];
    const steps = [calling("act"), "One", calling("act"), calling("act"), "Two"];
    const { engine, ran, journal } = setUp(steps, [{ beforeCall: () => given.shift() }], {
      secrets: () => ["sk-0123456789"],
    });
    await engine.send({ type: "update", changes: { mode: "discuss" } });
    expect((await run(engine, "Go")).results[0].content).toContain("mode:discuss");
    await engine.send({ type: "update", changes: { mode: "auto" } });
    const { results } = await run(engine, "Go");
    expect(results.map(({ content }) => content)).toEqual([
      expect.stringContaining("own arguments are wrong"),
      expect.stringContaining("keys"),
    ]);
    expect([ran, JSON.stringify(await journal.read(0)).includes("sk-0123")]).toEqual([[], false]);
  });
});

it("adds what afterCall returns or throws to the result, which stays a success", async () => {
  const extensions = [
    { afterCall: ({ result }) => ({ append: `Saw "${result.content}"` }) },
    { afterCall: () => Promise.reject(new Error("Broken")) },
  ];
  const { results } = await run(setUp([calling("look", { text: "a" }), "Done"], extensions).engine, "Go");
  expect(results).toMatchObject([
    { success: true, content: 'ran a\n\nSaw "ran a"\n\nThe call ran, and a hook after it failed: Broken' },
  ]);
});

it("lets afterAnswer keep the turn going, and never asks twice about one answer", async () => {
  const afterAnswer = vi.fn((answer) => (answer === "Early" ? { append: "The tests fail." } : undefined));
  let halts = true;
  const beforeTurnEnd = () => {
    if (!halts) return;
    halts = false;
    journal.append = () => Promise.reject(new Error("Killed"));
  };
  const { engine, open, provider, journal } = setUp(["Early", "Fixed"], [{ afterAnswer, beforeTurnEnd }]);
  await run(engine, "Go");
  delete journal.append;
  expect((await run(open())).status).toBe("completed");
  expect(lastText(provider.requests[1])).toContain("The tests fail.");
  expect(afterAnswer.mock.calls.map(([answer]) => answer)).toEqual(["Early", "Fixed"]);
});

it("stops a turn that afterAnswer would keep going for ever", async () => {
  const { engine } = setUp(["1", "2", "3"], [{ afterAnswer: () => ({ append: "More" }) }], { maxIterations: 3 });
  expect((await run(engine, "Go")).status).toBe("limit_reached");
});

it("adds the text of beforeModel once for a request that is resumed, and fails the turn on its refusal", async () => {
  const decisions = [{ append: "A fact" }, { append: "A fact" }, { refuse: "No budget." }];
  const afterModel = vi.fn();
  const halting = () => {
    engine.halt();
    return { hang: true };
  };
  const { engine, open, provider } = setUp([halting, "Done"], [{ beforeModel: () => decisions.shift(), afterModel }]);
  await run(engine, "Go");
  const next = open();
  await run(next);
  expect(provider.requests[1].messages).toEqual(provider.requests[0].messages);
  expect([lastText(provider.requests[1]), afterModel.mock.calls[0][0].text]).toEqual([
    expect.stringContaining("A fact"),
    "Done",
  ]);
  expect((await run(next, "Again")).events.slice(-2)).toMatchObject([{ text: "No budget." }, { status: "failed" }]);
});

it.each(["beforeCall", "afterCall", "afterModel", "afterAnswer"])(
  "does not wait for %s after an interrupt",
  async (hook) => {
    const hang = () => {
      engine.send({ type: "interrupt" });
      return never();
    };
    const { engine } = setUp([calling("look"), "Done"], [{ [hook]: hang }]);
    expect((await run(engine, "Go")).status).toBe("interrupted");
  },
);

it("leaves a call undecided when the process lets go of the session during beforeCall", async () => {
  const beforeCall = vi.fn().mockImplementationOnce(() => {
    engine.halt();
    return never();
  });
  const { engine, open, ran } = setUp([calling("look", { text: "a" }), "Done"], [{ beforeCall }]);
  await run(engine, "Go");
  expect([(await run(open())).status, ran]).toEqual(["completed", ["a"]]);
});

describe("traits", () => {
  it("runs parallel side effects together, and asks in plan mode for a tool that is allowed there", async () => {
    let release = null;
    const waits = () => (release ? (release("done") ?? "done") : new Promise((resolve) => (release = resolve)));
    const tools = [{ name: "ping", traits: { parallel: true, allowedInPlanMode: true }, execute: waits }];
    const { engine } = setUp([{ toolCalls: [{ name: "ping" }, { name: "ping" }] }, "Done"], [], { tools });
    await engine.send({ type: "update", changes: { mode: "plan", grantedTools: ["ping"] } });
    expect((await run(engine, "Go")).results).toMatchObject([{ success: true }, { success: true }]);
  });

  it("keeps the results that survive compaction when old output is cleared", async () => {
    const long = "word ".repeat(1500);
    const tools = [
      { name: "rules", risk: "read", traits: { survivesCompaction: true }, execute: () => "rule ".repeat(100) },
      { name: "dump", risk: "read", execute: ({ text }) => text + long },
    ];
    const dumps = ["a", "b", "c", "d", "e", "f", "g"].map((text) => calling("dump", { text }));
    const { engine, provider } = setUp([calling("rules"), ...dumps, "Done"], [], { tools });
    provider.contextWindow = () => 14_000;
    await run(engine, "Go");
    const results = provider.requests.at(-1).messages.filter(({ role }) => role === "tool");
    expect(results.slice(0, 2).map(({ content }) => content.slice(0, 11))).toEqual(["rule rule r", "[Old output"]);
  });

  it("labels a call, even one whose title throws, and keeps its diff from the model", async () => {
    const execute = () => ({ ...toolSuccess("Changed."), diff: `+line\n`.repeat(30_000) });
    const tools = [{ name: "change", risk: "read", kind: "edit", title: ({ text }) => text.toUpperCase(), execute }];
    const { engine, provider } = setUp([calling("change", { text: "a" }), calling("change"), "Done"], [], { tools });
    const { events, results } = await run(engine, "Go");
    const labels = events.filter(({ type }) => type === "tool_started").map(({ label }) => label);
    expect(labels).toEqual([{ kind: "edit", title: "A" }, { kind: "edit" }]);
    expect(results[0].diff).toMatch(/^\+line\n.{99000,100000}\n\[The rest of this diff is left out.]\n$/s);
    expect(JSON.stringify(provider.requests)).not.toContain("+line");
  });
});

it("stores no part of a message unless all are valid, and tells the model of a result's part that is not", async () => {
  const good = { mimeType: "Image/PNG ", data: btoa("a") };
  const tools = [
    { name: "shoot", risk: "read", execute: () => ({ ...toolSuccess("Shot."), parts: [{ ...good, data: "" }] }) },
  ];
  const { engine, journal } = setUp([calling("shoot"), "Done"], [], { tools });
  const put = vi.spyOn(journal.blobs, "put");
  const bad = [
    [[good, { ...good, mimeType: "png" }], "invalid_command"],
    [[good, { ...good, data: "A".repeat(14_000_000) }], "too_large"],
    [Array(21).fill(good), "too_large"],
    [[{ mimeType: "image/png", hash: "0".repeat(64), size: 1 }], "unknown_blob"],
  ];
  for (const [parts, code] of bad)
    await expect(engine.send({ type: "message", text: "a", parts })).rejects.toMatchObject({ code });
  expect(put).not.toHaveBeenCalled();
  const { events, results } = await run(engine, { type: "message", text: "", parts: [good] });
  expect(events[0].parts).toEqual([{ mimeType: "image/png", size: 1, hash: expect.stringMatching(/^ca978112/) }]);
  expect(results[0].content).toMatch(/^Shot\.\n\nIts images and documents were not kept/);
});

describe.concurrent("a hook that hangs", () => {
  it.each(["beforeCalls", "beforeEffect", "afterEffect", "afterCall", "beforeTurnEnd"])(
    "in %s does not block a halt, and the next engine ends the turn",
    async (hook) => {
      const extension = {
        [hook]() {
          delete extension[hook];
          engine.halt();
          return never();
        },
      };
      const { engine, open, ran } = setUp([calling("act", { text: "a" }), "Done"], [extension]);
      await engine.send({ type: "update", changes: { mode: "auto" } });
      expect((await run(engine, "Go")).status).toBeUndefined();
      expect((await run(open())).status).toBe("completed");
      expect(ran).toEqual(["a"]);
    },
  );

  it.each(["beforeCalls", "beforeEffect", "afterEffect"])("in %s does not block an interrupt", async (hook) => {
    const hang = () => engine.send({ type: "interrupt" }).then(never);
    const { engine } = setUp([calling("act", { text: "a" })], [{ [hook]: hang }]);
    await engine.send({ type: "update", changes: { mode: "auto" } });
    expect((await run(engine, "Go")).status).toBe("interrupted");
  });
});
