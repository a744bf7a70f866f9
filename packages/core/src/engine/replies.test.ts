import { ScriptedProvider } from "@zq/testing";
import { describe, expect, it } from "vitest";
import { defineTool, MemoryJournal, parseToolCall, ToolRegistry, TurnEngine } from "../index.js";

const calling = (name, args = {}) => ({ toolCalls: [{ name, arguments: args }] });
const JSON_CALL = '{"name": "look", "arguments": {"text": "a"}}';

function setUp(steps, extensions = [], options = {}) {
  const provider = new ScriptedProvider(steps);
  const registry = new ToolRegistry();
  const parameters = { type: "object", properties: { text: { type: "string" } } };
  const ran = [];
  const tools = [
    { name: "look", description: "Looks at things", risk: "read", kind: "read" },
    { name: "paint", description: "Paints a fence", risk: "write_local" },
  ];
  for (const tool of tools) {
    registry.register(
      defineTool({ ...tool, parameters, execute: ({ text }) => `${ran.push(`${tool.name} ${text}`)} ran` }),
    );
  }
  const journal = new MemoryJournal();
  const authorizer = { decide: () => ({ effect: "allow", rule: "test" }) };
  const open = () =>
    new TurnEngine({ provider, registry, journal, sessionId: "s", extensions, authorizer, ...options });
  const engine = open();
  const run = async (input = "Go.", on = engine) => {
    const events = [];
    for await (const event of on.run(input)) events.push(event);
    const results = events.flatMap(({ type, result }) => (type === "tool_finished" ? result : []));
    const notices = events.flatMap(({ type, text }) => (type === "notice" ? text : []));
    return { status: events.at(-1).status, results, notices };
  };
  return { provider, engine, open, ran, run };
}

const lastText = ({ messages }) => messages.at(-1).content;

describe("a call that is written as text", () => {
  it.each([
    JSON_CALL,
    `[${JSON_CALL}]`,
    `<tool_call>\n${JSON_CALL}\n</tool_call>`,
    `<response><tools>${JSON_CALL}</tools></response>`,
    `[TOOL_CALLS]${JSON_CALL}`,
    '{"name": "look", "parameters": "{\\"text\\": \\"a\\"}"}',
    "<tool_call>\n<function=look>\n<parameter=text>\na\n</parameter>\n</function>\n</tool_call>",
    '<function=look>{"text": "a"}</function>',
    '<function_calls><invoke name="look"><parameter name="text">a</parameter></invoke></function_calls>',
  ])("runs when the reply is nothing else: %j", async (reply) => {
    const { run, ran, provider } = setUp([reply, "Done."]);
    expect([(await run()).status, ran]).toEqual(["completed", ["look a"]]);
    expect(provider.requests[1].messages.at(-2)).toMatchObject({ content: "", tool_calls: [{ type: "function" }] });
  });

  it.each([
    `I will look.\n${JSON_CALL}`,
    `<tool_call>${JSON_CALL.slice(0, -2)}`,
    "<tool_call><function=look><parameter=text>a",
    `Like this:\n\`\`\`json\n${JSON_CALL}\n\`\`\``,
    `<example>${JSON_CALL}</example>`,
    '<tool_call>{"name": "bash", "arguments": {}}</tool_call>',
    "<tool_call>look\n<arg_key>text</arg_key><arg_value>a</arg_value></tool_call>",
    '```json\n{"name": "look", "arguments": {"text": "# A\\n```sh\\nls\\n```\\n"}}\n```',
  ])("is asked for again when that is not clear: %j", async (reply) => {
    const { run, ran, provider } = setUp([reply, "Done."]);
    expect([(await run()).status, ran]).toEqual(["completed", []]);
    expect(lastText(provider.requests[1])).toContain("written as text");
  });

  it.each([
    `A call looks like\n\`\`\`json\n${JSON_CALL}\n\`\`\`\nand gets a result.`,
    `Send \`${JSON_CALL}\` for that.`,
    '{"name": "shop", "arguments": {}}',
    '{"name": "look", "version": "1.0.0"}',
  ])("is an answer when it is quoted, or names no tool: %j", async (reply) => {
    const { run, ran } = setUp([reply]);
    expect([await run(), ran]).toEqual([{ status: "completed", results: [], notices: [] }, []]);
  });

  it("stands as an example if the model gives it again in a code block", async () => {
    const example = `\`\`\`json\n${JSON_CALL}\n\`\`\``;
    const { run, ran } = setUp([example, example]);
    expect([(await run()).status, ran]).toEqual(["completed", []]);
  });

  it("is judged like any call", async () => {
    const { run, ran, engine } = setUp([JSON_CALL.replace("look", "paint")], [], {
      authorizer: { decide: () => ({ effect: "ask", rule: "test" }) },
    });
    await run();
    expect([ran, engine.state.pending.size]).toEqual([[], 1]);
  });

  it("fails the turn the third time", async () => {
    const { status, notices } = await setUp(Array(3).fill(`Now: ${JSON_CALL}`)).run();
    expect([status, notices.at(-1)]).toEqual(["failed", expect.stringContaining("support for tools")]);
  });
});

describe("a reply that is no answer", () => {
  it("is asked for twice more if it is empty or only reasoning, and then fails the turn", async () => {
    const { status, notices } = await setUp(["", { reasoning: "Hm." }, " \n"]).run();
    expect([status, notices.at(-1)]).toEqual(["failed", expect.stringContaining("empty answers")]);
  });

  it("is counted anew after a call", async () => {
    const { run } = setUp(["", "", calling("look"), "", "", "Done."]);
    expect((await run()).status).toBe("completed");
  });

  it.each(["I cannot access your files.", "Sorry, I don’t have the ability to read files.", "我无法访问你的文件。"])(
    "is told once that it can reach the files: %s",
    async (reply) => {
      const { run, provider } = setUp([reply, reply]);
      expect((await run()).status).toBe("completed");
      expect(lastText(provider.requests[1])).toContain("You can reach the files");
    },
  );

  it("is left alone when the model has tried", async () => {
    const { run } = setUp([calling("look"), "I cannot access that file."]);
    expect(await run()).toMatchObject({ status: "completed", notices: [] });
  });
});

describe("a call's arguments", () => {
  it("may hold raw tabs and newlines", () => {
    expect(parseToolCall("1", "a", '{\n"text": "a\tb\r\nc\\n\\"d"\n}').arguments).toEqual({ text: 'a\tb\r\nc\n"d' });
  });

  it.each(['{"text": "a\nb', '{"text": "a\nb"', '{"text": "a\\\nb"}'])("are never completed: %j", (text) => {
    expect(parseToolCall("1", "a", text)).toMatchObject({ arguments: {}, invalidArguments: text });
  });
});

describe("a tool that is held back", () => {
  const holdBack = { presents: ({ name }) => (name === "paint" ? "held-back" : undefined) };
  const viaCallTool = calling("call_tool", { name: "paint", arguments: { text: "red" } });

  it("is found and called without a change to the list of tools", async () => {
    const steps = [calling("find_tools", { query: "fence" }), viaCallTool, "Done."];
    const { run, ran, provider } = setUp(steps, [holdBack]);
    const { results } = await run();
    expect([results[0].content, ran]).toEqual([expect.stringContaining("Paints a fence"), ["paint red"]]);
    for (const { tools } of provider.requests) {
      expect(tools.map((tool) => tool.function.name)).toEqual(["look", "find_tools", "call_tool"]);
    }
    expect(provider.requests[2].messages.at(-2).tool_calls[0].function.name).toBe("call_tool");
  });

  it("is what the rules and the user judge, also in another process", async () => {
    const authorizer = { decide: ({ tool }) => ({ effect: tool.name === "paint" ? "ask" : "allow", rule: "test" }) };
    const { run, ran, engine, open } = setUp([viaCallTool, "Done."], [holdBack], { authorizer });
    await run();
    const [request] = engine.state.pending.values();
    expect(request).toMatchObject({ name: "paint", arguments: { text: "red" } });
    await run({ type: "answer", requestId: request.id, answer: { decision: "allow" } }, open());
    expect(ran).toEqual(["paint red"]);
  });

  it("cannot be called that way if it is not offered", async () => {
    const extensions = [{ presents: () => "held-back", offers: ({ name }) => name !== "paint" }];
    const { run, ran } = setUp([viaCallTool, calling("call_tool", { name: "look", text: "a" }), "Done."], extensions);
    expect([(await run()).results.map(({ success }) => success), ran]).toEqual([[false, false], []]);
  });
});

it("steers one request as a hook says, and can send its reminders without tags", async () => {
  const decisions = [{ requireCall: true, oneCall: true, plainReminders: true, append: "Act." }, {}];
  const { run, provider } = setUp([calling("look"), "Done."], [{ beforeModel: () => decisions.shift() }]);
  await run();
  const [first, second] = provider.requests;
  expect([first.requireCall, first.oneCall, lastText(first)]).toEqual([true, true, "Act."]);
  expect([second.requireCall, second.messages.at(-3).content]).toEqual([undefined, expect.stringMatching(/^<system/)]);
});
