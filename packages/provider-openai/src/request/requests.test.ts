import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it, vi } from "vitest";
import { endpoint } from "../../../../test/support/endpoint.js";
import { asHistory, collect, fetchAt } from "../../../../test/support/provider.js";
import { scratch } from "../../../../test/support/scratch.js";
import { historyProblem } from "../../../../test/support/strict-endpoint.js";
import { OpenAIProvider } from "../index.js";

const URLS = {
  openai: "https://api.openai.com",
  deepseek: "https://api.deepseek.com",
  gemini: "https://generativelanguage.googleapis.com",
  mistral: "https://api.mistral.ai",
  kimi: "https://api.moonshot.cn",
  groq: "https://api.groq.com",
  glm: "https://api.z.ai",
  dashscope: "https://dashscope.aliyuncs.com",
  openrouter: "https://openrouter.ai",
  other: "https://model.test/v1",
};
const USER = { role: "user", content: "Hi" };
const json = (...events) => ({ events: events.map((event) => JSON.stringify(event)) });
const chat = (...deltas) => json(...deltas.map((delta) => ({ choices: [{ delta, finish_reason: "stop" }] })));
const output = (...items) =>
  json(...items.map((item) => ({ type: "response.output_item.done", item })), { type: "response.completed" });
/** Both wire formats find a whole response in this. */
const EITHER = json({ type: "response.completed", choices: [{ finish_reason: "stop" }] });
const tool = (name, parameters = {}) => ({ type: "function", function: { name, description: "", parameters } });
const called = (id, text = "{}") => ({ id, type: "function", function: { name: "a", arguments: text } });

/** The vendor's URL only picks the profile: the request goes to a local endpoint. */
async function exchange(vendor, { reply = EITHER, settings = {}, messages = [USER], tools = [], ...options } = {}) {
  const { url, requests } = await endpoint([reply]);
  const provider = new OpenAIProvider({
    baseURL: URLS[vendor],
    fetch: fetchAt(url),
    models: () => settings,
    ...options,
  });
  const response = await collect(provider, { messages, tools });
  return { ...requests[0], response, history: [...messages, ...asHistory(response)] };
}

describe("settings", () => {
  const stream_options = { include_usage: true };
  const responses = { store: false, include: ["reasoning.encrypted_content"] };
  it.each([
    ["deepseek", undefined, {}, { model: "deepseek-flash", thinking: { type: "enabled" }, reasoning_effort: "high" }],
    ["deepseek", "m", { thinking: false, maxOutputTokens: 9 }, { thinking: { type: "disabled" }, max_tokens: 9 }],
    ["other", "deepseek-flash", {}, { thinking: { type: "enabled" }, reasoning_effort: "high" }],
    ["other", "m", { vendor: "GLM", thinking: true }, { thinking: { type: "enabled", clear_thinking: false } }],
    [
      "other",
      "m",
      { thinking: false },
      { reasoning_effort: "medium", chat_template_kwargs: { enable_thinking: false } },
    ],
    ["other", "m", { body: { top_k: 5, reasoning_effort: null } }, { top_k: 5 }],
    ["dashscope", "m", {}, { enable_thinking: true }],
    ["openrouter", "m", {}, { reasoning: { effort: "medium" } }],
    ["mistral", "m", {}, { stream_options: undefined }],
    ["openai", undefined, { maxOutputTokens: 9 }, { model: "gpt-4o", max_completion_tokens: 9 }],
    [
      "openai",
      "gpt-5.6",
      {},
      { ...responses, stream_options: undefined, reasoning: { effort: "medium", summary: "auto" } },
    ],
  ])("reach %s's %s from %j", async (vendor, model, settings, expected) => {
    const { body, path } = await exchange(vendor, { model, settings, reasoningEffort: "medium" });
    const { messages, input, ...fields } = body;
    expect(fields).toEqual({ model, stream: true, stream_options, ...expected });
    expect([path, messages ?? input]).toEqual([
      expect.stringMatching(input ? /\/v1\/responses$/ : /\/chat\/completions$/),
      [USER],
    ]);
  });

  it("sends nothing from the environment", async () => {
    for (const name of ["API_KEY", "ORG_ID", "PROJECT_ID"]) vi.stubEnv(`OPENAI_${name}`, "leak");
    vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-secret: leak");
    const { headers } = await exchange("other");
    vi.unstubAllEnvs();
    expect(JSON.stringify(headers)).not.toMatch(/leak|authorization/);
  });
});

describe("opaque data", () => {
  it("replays reasoning under the name that it came with, to its own model only", async () => {
    const details = [
      { type: "reasoning.text", index: 0, text: "H" },
      { type: "reasoning.text", index: 0, text: "m", signature: "s" },
    ];
    const reply = chat(
      { reasoning: "Hm", content: "Yes" },
      ...details.map((detail) => ({ reasoning_details: [detail] })),
    );
    const messages = [...(await exchange("openrouter", { reply })).history, USER];
    const sentTo = async (vendor, model?) => (await exchange(vendor, { messages, model })).body.messages[1];
    const plain = { role: "assistant", content: "Yes" };
    expect(await sentTo("openrouter")).toEqual({
      ...plain,
      reasoning: "Hm",
      reasoning_details: [{ ...details[1], text: "Hm" }],
    });
    expect(await sentTo("openrouter", "another")).toEqual(plain);
    expect(await sentTo("deepseek")).toEqual({ ...plain, reasoning_content: "Hm" });
  });

  it("never replays reasoning to Groq", async () => {
    const { history } = await exchange("groq", { reply: chat({ reasoning_content: "Hm", content: "Yes" }) });
    expect((await exchange("groq", { messages: history })).raw).not.toContain("Hm");
  });

  it("echoes Gemini's signature, and stands in for one on a foreign call", async () => {
    const signed = (thought_signature) => ({ google: { thought_signature } });
    const reply = chat({ tool_calls: [{ ...called(""), extra_content: signed("sig") }, called("")] });
    const { history: messages } = await exchange("gemini", { reply });
    const extras = async (vendor, model?) =>
      (await exchange(vendor, { messages, model })).body.messages[1].tool_calls.map((call) => call.extra_content);
    expect(await extras("gemini")).toEqual([signed("sig"), undefined]);
    expect(await extras("gemini", "another")).toEqual([signed("skip_thought_signature_validator"), undefined]);
    expect(await extras("openai")).toEqual([undefined, undefined]);
  });

  describe("of the Responses API", () => {
    const thought = { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "blob" };
    const content = [{ type: "output_text", text: "Looking.", annotations: [] }];
    const said = { type: "message", id: "msg_1", role: "assistant", status: "completed", phase: "commentary", content };
    const call = { type: "function_call", id: "fc_1", call_id: "call_1", name: "a", arguments: '{"n":1}' };
    const result = { type: "function_call_output", call_id: "call_1", output: "Result" };
    const replayed = async (items, model = "gpt-5.6") => {
      const { history: messages } = await exchange("openai", { model: "gpt-5.6", reply: output(...items) });
      return (await exchange("openai", { model, messages, tools: [tool("a")] })).body;
    };

    it("goes back in order, without trailing reasoning", async () => {
      const { input, tools } = await replayed([thought, said, call, { ...thought, id: "rs_2" }]);
      expect(input).toEqual([USER, thought, said, call, result]);
      expect(tools).toEqual([
        { type: "function", name: "a", description: "", parameters: { type: "object", properties: {} }, strict: false },
      ]);
    });

    it("drops reasoning that has no blob, with the ids that point to it", async () => {
      const { input } = await replayed([{ ...thought, encrypted_content: null }, call]);
      expect(input).toEqual([USER, { ...call, id: undefined }, result]);
    });

    it("is left out for another model", async () => {
      const { input } = await replayed([thought, said, call], "gpt-6-astra");
      expect(input).toEqual([USER, { role: "assistant", content: "Looking." }, { ...call, id: undefined }, result]);
    });
  });
});

describe("the history", () => {
  it("is made valid, whatever was stored", async () => {
    const anyMessage = fc.record({
      role: fc.constantFrom("user", "assistant", "tool", "notice"),
      content: fc.constantFrom("text", "half \ud83d", ""),
      texts: fc.array(fc.constantFrom("{}", "", '{"cut'), { maxLength: 2 }),
      back: fc.nat(2),
    });
    await fc.assert(
      fc.asyncProperty(fc.array(anyMessage, { maxLength: 8 }), async (drawn) => {
        const stored = drawn.map(({ role, content, texts, back }, n) => ({
          role,
          content: role === "tool" ? `${content}.` : content,
          tool_call_id: `${n - back}_0`,
          tool_calls: role === "assistant" ? texts.map((text, m) => called(`${n}_${m}`, text)) : undefined,
        }));
        const messages = [{ role: "system", content: "Be brief." }, USER, ...stored, USER];
        expect(historyProblem((await exchange("deepseek", { messages, tools: [tool("a")] })).body)).toBeUndefined();
      }),
      { numRuns: 40 },
    );
  });

  it("gets Mistral's ids and order", async () => {
    const messages = [USER, { role: "assistant", content: "", tool_calls: [called("functions.a:0")] }, USER];
    const sent = (await exchange("mistral", { messages })).body.messages;
    expect(sent.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "assistant", "user"]);
    expect([sent[1].tool_calls[0].id, sent[2].tool_call_id]).toEqual([
      sent[2].tool_call_id,
      expect.stringMatching(/^[a-z\d]{9}$/),
    ]);
  });

  it("shows images after all of the results, to a model that can see", async () => {
    const files = scratch({ "a.png": "png" });
    const images = ["a.png", "gone.png"].map((name) => ({ path: join(files, name), mimeType: "image/png" }));
    const results = ["x", "y"].map((id) => ({
      role: "tool",
      content: "Done",
      tool_call_id: id,
      ...(id === "x" && { images }),
    }));
    const messages = [USER, { role: "assistant", content: "", tool_calls: [called("x"), called("y")] }, ...results];
    const shown = [{ type: "text" }, { type: "image_url", image_url: { url: "data:image/png;base64,cG5n" } }];
    expect((await exchange("openai", { messages })).body.messages.slice(4)).toMatchObject([
      { role: "user", content: shown },
    ]);
    expect((await exchange("other", { messages })).body.messages).toHaveLength(4);
  });

  it("is not serialised again once it has been sent", async () => {
    const provider = new OpenAIProvider({ baseURL: (await endpoint(["One", "Two"])).url });
    const read = vi.fn(() => "{}");
    const call = { id: "x", function: Object.defineProperty({ name: "a" }, "arguments", { get: read }) };
    const answer = { role: "assistant", content: "Done." };
    const messages = [USER, { role: "assistant", content: "", tool_calls: [call] }, answer];
    await collect(provider, { messages });
    await collect(provider, { messages: [...messages, USER, answer, USER] });
    expect(read).toHaveBeenCalledTimes(1);
  });

  it("has the same bytes whatever was sent before it", async () => {
    const pool = [
      USER,
      { role: "system", content: "Be brief. 简短" },
      { role: "assistant", content: "" },
      { role: "assistant", content: "Done." },
      { role: "assistant", content: "", tool_calls: [called("x"), called("y")] },
      { role: "tool", content: "Result", tool_call_id: "x" },
    ];
    let body = "";
    const fetch = async (_, init) => {
      body = String(init.body);
      return new Response(`data: ${EITHER.events[0]}`);
    };
    const sent = async (provider, messages) => (await collect(provider, { messages })) && body;
    const edits = fc.array(fc.tuple(fc.nat(2), fc.array(fc.constantFrom(...pool), { maxLength: 4 })));
    await fc.assert(
      fc.asyncProperty(edits, async (steps) => {
        const make = () => new OpenAIProvider({ baseURL: URLS.mistral, fetch });
        const [provider, messages] = [make(), []];
        for (const [removed, added] of steps) {
          messages.splice(Math.max(0, messages.length - removed), removed, ...added);
          expect(await sent(provider, messages)).toBe(await sent(make(), messages));
          expect(body.split(USER.content).length - 1).toBe(messages.filter((one) => one === USER).length);
        }
      }),
    );
  });
});

describe("tools", () => {
  it("get names that vendors accept, and their calls get the real ones back", async () => {
    const names = ["files.read", "files_read", "files/read", "x".repeat(80)];
    const reply = ({ body }) => ({ toolCalls: body.tools.map(({ function: { name } }) => ({ name })) });
    const { body, response } = await exchange("openai", { tools: names.map((name) => tool(name)), reply });
    for (const sent of body.tools) expect(sent.function.name).toMatch(/^[\w-]{1,64}$/);
    expect(response.toolCalls.map(({ name }) => name)).toEqual(names);
  });

  const object = (properties, required?) => ({ type: "object", properties, required });
  const [text, number] = [{ type: "string" }, { type: "number" }];
  it.each([
    [
      "openai",
      { oneOf: [object({ a: text, b: text }, ["a", "b"]), object({ a: number }, ["a"])], not: {} },
      object({ a: { anyOf: [text, number] }, b: text }, ["a"]),
    ],
    [
      "openai",
      { allOf: [object({ a: text }, ["a"]), object({ b: text }, ["b"])] },
      object({ a: text, b: text }, ["a", "b"]),
    ],
    [
      "gemini",
      object({ type: { type: ["string", "null"] }, b: { type: ["number", "array"] } }),
      object({ type: text, b: { anyOf: [number, { type: "array", items: text }] } }),
    ],
    [
      "kimi",
      object({ a: { type: "string", anyOf: [{ const: "x" }] } }),
      object({ a: { anyOf: [{ ...text, const: "x" }] } }),
    ],
    [
      "other",
      object({ a: { ...text, maxLength: 50_000 }, b: { ...text, maxLength: 80 } }),
      object({ a: text, b: { ...text, maxLength: 80 } }),
    ],
  ])("get a schema that %s accepts (%#)", async (vendor, given, expected) => {
    const before = structuredClone(given);
    expect((await exchange(vendor, { tools: [tool("a", given)] })).body.tools[0].function.parameters).toEqual(expected);
    expect(given).toEqual(before);
  });
});
