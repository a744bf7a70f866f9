import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { listen } from "../../../test/support/listen.js";
import { asHistory, collect, fetchAt } from "../../../test/support/provider.js";
import { strictMessagesEndpoint } from "../../../test/support/strict-messages-endpoint.js";
import { AnthropicProvider, cleanBaseURL } from "./index.js";

const KEY = "sk-ant-0123456789abcdef";
const HI = { role: "user", content: "Hi" };
const MARK = { cache_control: { type: "ephemeral" } };
const tool = (name, parameters = { type: "object" }) => ({
  type: "function",
  function: { name, description: "Does.", parameters },
});
const refusal = (status, type, message) => ({
  error: { status, body: { type: "error", error: { type, message } }, headers: { "retry-after": "0" } },
});
const invalid = (message) => refusal(400, "invalid_request_error", message);
const stream = (content, stop_reason = "end_turn") => ({
  events: [
    { type: "message_start", message: { content: [], usage: { input_tokens: 7, output_tokens: 3 } } },
    ...content.map((content_block, index) => ({ type: "content_block_start", index, content_block })),
    { type: "message_delta", delta: { stop_reason } },
  ].map((event) => JSON.stringify(event)),
});
const warnings = ({ chunks }) => chunks.flatMap(({ warning }) => warning ?? []);

async function setUp(steps, options = {}) {
  const { url, requests } = await endpoint(steps);
  return { requests, provider: new AnthropicProvider({ apiKey: KEY, fetch: fetchAt(url), ...options }) };
}

describe("a request", () => {
  it("has the version, the key, the system prompt on top and three breakpoints", async () => {
    const { provider, requests } = await setUp([call("mcp_a", { x: 1 }), "Done"]);
    const start = [{ role: "system", content: "Be brief." }, HI];
    const tools = [tool("mcp_a", { anyOf: [{ properties: { x: { type: "number" } } }] })];
    const first = await collect(provider, { messages: start, tools });
    await collect(provider, { messages: [...start, ...asHistory(first), { role: "user", content: "And?" }], tools });
    const { path, headers, body } = requests[1];
    expect([path, headers["anthropic-version"], headers["x-api-key"], headers.authorization]).toEqual([
      "/v1/messages",
      "2023-06-01",
      KEY,
      undefined,
    ]);
    expect(body).toEqual({
      model: "claude-sonnet-5-5",
      max_tokens: 32_000,
      thinking: { type: "adaptive", display: "summarized" },
      stream: true,
      tools: [
        {
          name: "mcp_a",
          description: "Does.",
          input_schema: { type: "object", properties: { x: { type: "number" } } },
        },
      ],
      system: [{ type: "text", text: "Be brief.", ...MARK }],
      messages: [
        { role: "user", content: [{ type: "text", text: "Hi", ...MARK }] },
        { role: "assistant", content: [{ type: "tool_use", id: "call_1_0", name: "mcp_a", input: { x: 1 } }] },
        {
          role: "user",
          content: [
            { type: "tool_result", tool_use_id: "call_1_0", content: [{ type: "text", text: "Result" }] },
            { type: "text", text: "And?", ...MARK },
          ],
        },
      ],
    });
  });

  it("is made valid from another vendor's broken history", async () => {
    const { url, rejected } = await strictMessagesEndpoint(10_000, () => ({ text: "Yes" }));
    const calls = ["functions.a:0", "b"].map((id) => ({
      id,
      type: "function",
      function: { name: "a.b", arguments: "{" },
    }));
    const messages = [
      { role: "assistant", content: " \n", reasoning: "Foreign.", tool_calls: calls },
      { role: "tool", content: "Error: no \ud83d", tool_call_id: "functions.a:0" },
      { role: "tool", content: "Orphan", tool_call_id: "c" },
      { role: "assistant", content: "" },
      HI,
    ];
    const response = await collect(new AnthropicProvider({ baseURL: url }), { messages });
    expect([response.text, rejected]).toEqual(["Yes", []]);
  });

  it("has images and PDFs where they came, and marks a failed call", async () => {
    const { provider, requests } = await setUp(["Yes"]);
    const part = (mimeType) => ({ mimeType, name: "f", hash: "h", size: 2 });
    const messages = [
      { ...HI, parts: [part("application/pdf")] },
      { role: "assistant", content: "", tool_calls: [{ id: "a", function: { name: "a", arguments: "{}" } }] },
      { role: "tool", content: "Error: see this", tool_call_id: "a", parts: [part("image/png")] },
    ];
    await collect(provider, { messages, readBlob: async () => Uint8Array.of(1, 2) });
    const [first, , last] = requests[0].body.messages;
    const source = (media_type) => ({ type: "base64", media_type, data: "AQI=" });
    expect(first.content[1]).toMatchObject({ type: "document", title: "f", source: source("application/pdf") });
    expect(last.content).toMatchObject([
      { is_error: true, content: [{ type: "text" }, { type: "image", source: source("image/png") }] },
    ]);
  });

  it.each([
    ["claude-opus-5", "max", { max_tokens: 64_000, output_config: { effort: "max" } }, []],
    ["claude-opus-5", "none", { thinking: { type: "disabled" } }, []],
    [
      "claude-sonnet-5-5",
      "none",
      { output_config: { effort: "low" } },
      ['claude-sonnet-5-5 has no effort "none", so it gets "low".'],
    ],
    ["claude-haiku-4-5-20251001", "medium", { thinking: { type: "enabled", budget_tokens: 8192 } }, []],
  ])("asks %s for the effort %s", async (model, effort, fields, told) => {
    const { provider, requests } = await setUp(["Yes"]);
    expect(warnings(await collect(provider, { model, effort }))).toEqual(told);
    expect(requests[0].body).toMatchObject(fields);
  });

  it("forces a call only from a model that does not think", async () => {
    const { provider, requests } = await setUp(["A", "B"]);
    const steered = { tools: [tool("a")], requireCall: true, oneCall: true };
    await collect(provider, steered);
    await collect(provider, { ...steered, model: "claude-haiku-4-5" });
    expect(requests.map(({ body }) => body.tool_choice.type)).toEqual(["auto", "any"]);
  });

  it("goes to another vendor by base URL, with that vendor's model and rules", async () => {
    const { provider, requests } = await setUp([stream([{ type: "text", text: "Yes" }])], {
      baseURL: "api.deepseek.com/anthropic/",
    });
    await collect(provider, { messages: [HI, { role: "assistant", content: "Foreign" }, HI] });
    const { path, headers, body } = requests[0];
    expect([path, headers.authorization, body.model]).toEqual([
      "/anthropic/v1/messages",
      `Bearer ${KEY}`,
      "deepseek-flash",
    ]);
    expect(body.messages[1].content[0]).toEqual({ type: "thinking", thinking: "", signature: "" });
  });
});

describe("what people know from other agents", () => {
  it.each([
    [undefined, "Opus", "claude-opus-5-5"],
    [undefined, "sonnet[1m]", "claude-sonnet-5-5"],
    ["https://api.deepseek.com/anthropic", "deepseek-v4-pro[1m]", "deepseek-v4-pro"],
    ["https://gateway.example", "sonnet", "sonnet"],
  ])("at %s, the model %s is %s", async (baseURL, model, id) => {
    const { provider, requests } = await setUp(["Yes"], { baseURL });
    await collect(provider, { model });
    expect([requests[0].body.model, provider.details(model).id]).toEqual([id, id]);
  });

  it("has a vendor's path added to its host, and DeepSeek's effort where it reads it", async () => {
    const { provider, requests } = await setUp(["Yes"], { baseURL: "api.deepseek.com/v1" });
    expect(warnings(await collect(provider, { effort: "max" }))).toEqual([]);
    expect(requests[0]).toMatchObject({ path: "/anthropic/v1/messages", body: { output_config: { effort: "max" } } });
  });
});

describe("a model that the catalogue lacks", () => {
  it.each([
    ["none", '"thinking.type.disabled" is not supported for this model. Use "thinking.type.adaptive".', "low"],
    ["none", 'Send "thinking": {"type": "between_tools"} instead of {"type": "disabled"}.', "low"],
    ["xhigh", "This model does not support effort level 'xhigh'. Supported levels: high, low, medium.", "high"],
  ])("gets its nearest level when it refuses %s, and keeps the others", async (effort, message, nearest) => {
    const { provider, requests } = await setUp([invalid(message), "Yes", "Yes"], { model: "claude-next" });
    expect(warnings(await collect(provider, { effort }))).toEqual([
      `claude-next has no effort "${effort}", so it gets "${nearest}".`,
    ]);
    await collect(provider, { effort: "medium" });
    expect(requests.slice(1).map(({ body }) => [body.thinking.type, body.output_config.effort])).toEqual([
      ["adaptive", nearest],
      ["adaptive", "medium"],
    ]);
  });

  it("is not made to call once it has refused that", async () => {
    const refused = invalid('tool_choice: type "tool" and "any" are not supported for this model.');
    const { provider, requests } = await setUp([refused, "Yes"], { model: "claude-next" });
    await collect(provider, { effort: "none", requireCall: true, tools: [tool("a")] });
    expect(requests.map(({ body }) => body.tool_choice)).toEqual([{ type: "any" }, undefined]);
  });
});

describe("thinking", () => {
  const BLOCKS = [
    { type: "thinking", thinking: "First.", signature: "s1" },
    { type: "text", text: "Looking." },
    { type: "redacted_thinking", data: "opaque" },
    { type: "thinking", thinking: "", signature: "s2" },
    { type: "tool_use", id: "toolu_1", name: "a", input: { b: 1 } },
  ];
  const UNSIGNED = [BLOCKS[1], BLOCKS[4]];

  it.each([
    ["goes back unchanged and in order", {}, BLOCKS],
    ["is left out after an earlier message has changed", { first: { ...HI, content: "Summary" } }, UNSIGNED],
    ["is left out after a new tool", { tools: [tool("a"), tool("b")] }, UNSIGNED],
    ["is left out for another model", { model: "claude-opus-5" }, UNSIGNED],
  ])("%s", async (_, { first = HI, ...changes }, expected) => {
    const { provider, requests } = await setUp([stream(BLOCKS, "tool_use"), "Done"]);
    const tools = [tool("a")];
    const history = asHistory(await collect(provider, { tools }));
    await collect(provider, { messages: [first, ...history], tools, ...changes });
    expect(requests[1].body.messages[1].content).toEqual(expected);
  });

  it("starts afresh, once, when the vendor refuses the signatures, and is kept from then on", async () => {
    const vendor = await strictMessagesEndpoint(10_000, () => ({ calls: [["a", {}]] }));
    const messages = [HI];
    for (let step = 0; step < 5; step++) {
      if (step === 2) vendor.secret = "second organisation";
      messages.push(...asHistory(await collect(new AnthropicProvider({ baseURL: vendor.url }), { messages })));
    }
    expect([vendor.rejected.length, vendor.signaturesChecked]).toEqual([1, 1 + 0 + 1 + 2]);
  });
});

describe("a response", () => {
  it("counts cached tokens as input, and prices them", async () => {
    const { provider } = await setUp(
      [{ text: "Yes", usage: { input: 1e6, output: 1e5, cacheRead: 5e5, cacheWrite: 4e5 } }],
      { models: () => ({ price: { input: 2, output: 10, cacheRead: 0.2, cacheWrite: 2.5 } }) },
    );
    expect((await collect(provider)).usage).toEqual({
      input: 1e6,
      output: 1e5,
      cacheRead: 5e5,
      cacheWrite: 4e5,
      cost: 2.3,
    });
  });

  it.each([
    ["end_turn", "stop"],
    ["stop_sequence", "stop"],
    ["max_tokens", "length"],
    ["something_new", "something_new"],
  ])("that stops at %s finishes with %s", async (finishReason, expected) => {
    const { provider } = await setUp([{ text: "Yes", finishReason }]);
    expect((await collect(provider)).finishReason).toBe(expected);
  });

  it("is said to be incomplete when its pauses do not end", async () => {
    const { provider } = await setUp(Array(9).fill(stream([{ type: "text", text: "So" }], "pause_turn")));
    expect(warnings(await collect(provider))).toEqual([
      expect.stringMatching(/more than 8 times, so it is not complete/),
    ]);
  });

  it("goes on after a pause", async () => {
    const search = { type: "server_tool_use", id: "s", name: "web_search", input: {} };
    const paused = [{ type: "text", text: "One. " }, search];
    const { provider, requests } = await setUp([
      stream(paused, "pause_turn"),
      stream([{ type: "text", text: "Two." }]),
    ]);
    expect(await collect(provider)).toMatchObject({ text: "One. Two.", finishReason: "stop", usage: { input: 14 } });
    expect(requests[1].body.messages.at(-1)).toEqual({ role: "assistant", content: paused });
  });

  it.each([
    ["overloaded", refusal(529, "overloaded_error", "Overloaded")],
    ["rate-limited", refusal(429, "rate_limit_error", "Slow down")],
    [
      "broken off by an error",
      {
        events: [
          ...stream([{ type: "text", text: "No" }]).events.slice(0, 2),
          '{"type":"error","error":{"type":"api_error","message":"Oops"}}',
        ],
      },
    ],
    ["cut", { ...call("a"), cut: true }],
    ["off its schema", { ...call("a"), finishReason: "schema_enforcement_failed" }],
  ])("that is %s is asked for again", async (_, step) => {
    const { provider } = await setUp([step, "Yes"]);
    expect(await collect(provider)).toMatchObject({ text: "Yes", toolCalls: [] });
  });

  it.each([
    ["auth", refusal(401, "authentication_error", "invalid x-api-key")],
    ["auth", refusal(403, "permission_error", "No access")],
    ["billing", invalid("Your credit balance is too low to access the Anthropic API.")],
    ["not_found", refusal(404, "not_found_error", "model: claude-0")],
    ["context_overflow", invalid("prompt is too long: 210000 tokens > 200000 maximum")],
    ["context_overflow", refusal(413, "request_too_large", "Request exceeds the maximum size")],
    ["context_overflow", { text: "No", finishReason: "model_context_window_exceeded" }],
    ["bad_request", invalid("temperature: out of range")],
    ["model_refused", { finishReason: "refusal" }],
  ])("fails at once with %s", async (code, step) => {
    const { provider } = await setUp([step]);
    await expect(collect(provider)).rejects.toMatchObject({ code });
  });

  it.each([
    ["max_tokens: 32000 > 8192, which is the maximum allowed", ({ max_tokens }) => max_tokens === 8192],
    ["adaptive thinking is not supported on this model", ({ thinking }) => thinking === undefined],
    [
      "system.0.cache_control: Extra inputs are not permitted",
      (body) => !JSON.stringify(body).includes("cache_control"),
    ],
  ])("teaches, once, that %s", async (message, isMended) => {
    const { provider, requests } = await setUp([invalid(message), "Yes", "Yes"]);
    await collect(provider);
    await collect(provider);
    expect(requests.map(({ body }) => isMended(body))).toEqual([false, true, true]);
  });
});

describe("the endpoint", () => {
  it.each(["api.anthropic.com", "https://api.anthropic.com/v1/", '"https://api.anthropic.com/v1/messages"'])(
    "may be typed as %s",
    (typed) => {
      expect(cleanBaseURL(typed)).toBe("https://api.anthropic.com");
    },
  );

  it("lists its models from every page, over what the catalogue has", async () => {
    const capabilities = { image_input: { supported: false }, effort: { supported: true, low: { supported: true } } };
    const { url } = await listen((request, response) => {
      const page = request.url.includes("after_id=claude-opus-5")
        ? { data: [{ id: "claude-new", max_input_tokens: 5000, max_tokens: 100, capabilities }] }
        : { data: [{ id: "claude-opus-5" }], has_more: true, last_id: "claude-opus-5" };
      response.end(JSON.stringify(page));
    });
    const provider = new AnthropicProvider({ apiKey: KEY, fetch: fetchAt(url) });
    expect((await provider.listModels()).models).toEqual([
      { id: "claude-new", contextWindow: 5000, outputLimit: 100, vision: false, efforts: ["low"] },
      expect.objectContaining({
        id: "claude-opus-5",
        contextWindow: 1_000_000,
        price: expect.objectContaining({ input: 5 }),
      }),
    ]);
    expect(await provider.contextWindow("claude-new")).toBe(5000);
  });
});

const folder = process.env.ZQ_RECORDED_STREAMS && join(process.env.ZQ_RECORDED_STREAMS, "anthropic");

describe.runIf(folder)("recorded streams", () => {
  const EXPECTED = {
    "clear-thinking.1": {
      text: "925 ÷ 5 = 185",
      reasoning: expect.stringMatching(/^The previous result/),
      usage: { input: 69, output: 53 },
    },
    "json-tool.1": {
      toolCalls: [{ name: "json", arguments: { elements: [{ location: "San Francisco" }] } }],
      finishReason: "tool_calls",
    },
    "message-delta-input-tokens": { text: "pong", usage: { input: 61, output: 2 } },
    refusal: { code: "model_refused", message: expect.stringContaining("Usage Policy") },
    text: { text: expect.stringMatching(/^Hello! I'm doing well/), finishReason: "stop" },
    "tool-no-args": { toolCalls: [{ name: "updateIssueList", arguments: {} }], usage: { input: 565, output: 48 } },
  };

  it("are all replayed", async () => {
    for (const file of readdirSync(folder).filter((name) => name.endsWith(".chunks.txt"))) {
      const events = readFileSync(join(folder, file), "utf8").trim().split("\n");
      const { provider } = await setUp([{ events }]);
      expect(await collect(provider).catch((error) => error)).toMatchObject(EXPECTED[file.replace(".chunks.txt", "")]);
    }
  });
});
