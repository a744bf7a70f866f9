import { loadCatalogue } from "@zq/core/provider";
import { describe, expect, it } from "vitest";
import { call, endpoint } from "../../../../test/support/endpoint.js";
import { listen } from "../../../../test/support/listen.js";
import { asHistory, collect, fetchAt } from "../../../../test/support/provider.js";
import { cleanBaseURL, OpenAIProvider } from "../index.js";
import { VENDORS } from "./vendors.js";

const HI = { role: "user", content: "Hi" };
const GEMINI = "https://generativelanguage.googleapis.com";
const AZURE = "https://x.openai.azure.com";
const RESPONSE = { events: ['{"type":"response.completed","response":{"status":"completed","output":[]}}'] };
const refusal = (status, message, more = {}) => ({ error: { status, body: { error: { message, ...more } } } });
const tool = (name, parameters = {}) => ({ type: "function", function: { name, description: "", parameters } });
const warnings = ({ chunks }) => chunks.flatMap(({ warning }) => warning ?? []);

async function setUp(baseURL, model, steps = ["Yes"], options = {}) {
  const { url, requests } = await endpoint(steps);
  return {
    requests,
    provider: new OpenAIProvider({ baseURL, model, apiKey: "sk-0123456789", fetch: fetchAt(url), ...options }),
  };
}

async function sent(baseURL, model, request = {}, step = "Yes") {
  const { provider, requests } = await setUp(baseURL, model, [step]);
  await collect(provider, request);
  return requests[0];
}

it("drops the dated version from the URL that Azure's portal shows", () => {
  expect(cleanBaseURL(`${AZURE}/openai/responses?api-version=2025-04-01-preview`)).toBe(`${AZURE}/openai/v1`);
});

it("gives a model that refuses one effort its nearest, and keeps the others", async () => {
  const words = "'reasoning_effort' does not support 'max' with this model. Supported values are: 'low', and 'high'.";
  const { provider, requests } = await setUp("https://gateway.example/v1", "mine", [refusal(400, words), "A", "B"]);
  expect(warnings(await collect(provider, { effort: "max" }))).toEqual([
    'mine has no effort "max", so it gets "high".',
  ]);
  await collect(provider, { effort: "low" });
  expect(requests.map(({ body }) => body.reasoning_effort)).toEqual(["max", "high", "low"]);
});

describe("the default model", () => {
  const gone = refusal(404, "The model `gpt-4o` does not exist", { code: "model_not_found" });

  it("moves on when OpenAI no longer has it, and each session is told once", async () => {
    const { provider, requests } = await setUp(undefined, undefined, [gone, RESPONSE, RESPONSE]);
    expect(warnings(await collect(provider))).toEqual([
      expect.stringMatching(/no longer has the default model gpt-4o/),
    ]);
    expect(warnings(await collect(provider))).toEqual([]);
    expect(requests.map(({ body }) => body.model)).toEqual(["gpt-4o", "gpt-6.2-sol", "gpt-6.2-sol"]);
  });

  it("stays when it was chosen", async () => {
    const { provider } = await setUp(undefined, "gpt-4o", [gone]);
    await expect(collect(provider)).rejects.toMatchObject({ code: "not_found" });
  });

  it("is each known vendor's own, and in the catalogue", async () => {
    const catalogue = await loadCatalogue();
    expect(VENDORS.filter(({ defaultModel }) => defaultModel === "gpt-4o").map(({ id }) => id)).toEqual([
      "openai",
      "azure",
      "compatible",
    ]);
    for (const { id, defaultModel, nextDefault = defaultModel } of VENDORS.filter(({ inCatalogue }) => inCatalogue)) {
      expect(catalogue.models(id).map((model) => model.id)).toContain(nextDefault);
    }
  });
});

describe("a request", () => {
  it.each([
    ["https://openrouter.ai", "anthropic/claude-opus-5", {}, { cache_control: { type: "ephemeral" } }],
    [
      "https://api.z.ai",
      "glm-5.4",
      { effort: "max" },
      { reasoning_effort: "max", tool_stream: true, thinking: { type: "enabled", clear_thinking: false } },
    ],
    ["https://api.moonshot.ai", "kimi-k3", { effort: "medium" }, { reasoning_effort: "high" }],
    [AZURE, "mine", { sessionId: "s" }, { prompt_cache_key: expect.stringMatching(/^\w{9}$/) }],
  ])("to %s for %s has that vendor's fields", async (baseURL, model, request, fields) => {
    expect((await sent(baseURL, model, request)).body).toMatchObject(fields);
  });

  it.each([
    ["https://openrouter.ai", "anthropic/claude-opus-5"],
    [AZURE, "mine"],
    ["https://api.moonshot.ai", "kimi-k3"],
    ["https://api.z.ai", "glm-4.5v"],
    ["https://dashscope.aliyuncs.com", "qwen3.8-max"],
    ["https://api.x.ai", "grok-4.7"],
  ])("to %s for %s has its images", async (baseURL, model) => {
    const messages = [{ ...HI, parts: [{ mimeType: "image/png", hash: "h", size: 1 }] }];
    const { raw } = await sent(baseURL, model, { messages, readBlob: async () => Uint8Array.of(1) });
    expect(raw).toContain("data:image/png;base64,AQ==");
  });

  it("gives MiniMax its think tags back", async () => {
    const { provider, requests } = await setUp("https://api.minimax.io", undefined, ["<think>Hm.</think>Yes", "Yes"]);
    await collect(provider, { messages: [HI, ...asHistory(await collect(provider)), HI] });
    expect(requests[1].body.messages[1].content).toBe("<think>Hm.</think>\n\nYes");
  });

  it("has no exclusive bound for Gemini, also behind a gateway", async () => {
    const tools = [tool("a", { type: "object", properties: { n: { type: "number", exclusiveMinimum: 0 } } })];
    expect((await sent("https://gateway.example/v1", "gemini-3-pro", { tools })).raw).not.toContain("exclusiveMinimum");
  });

  it("is refused with the count when it has over 128 tools for OpenAI's chat", async () => {
    const { provider } = await setUp(undefined, "gpt-4o", []);
    const tools = Array.from({ length: 129 }, (_, n) => tool(`t${n}`));
    await expect(collect(provider, { tools })).rejects.toThrow("at most 128 tools in a request, and this one has 129");
  });

  it("goes to Responses when a deployment's chat says so, outside /deployments", async () => {
    const advice = refusal(
      400,
      "Function tools with reasoning_effort are not supported. Please use /v1/responses instead.",
    );
    const { provider, requests } = await setUp(`${AZURE}/openai/deployments/mine?api-version=1`, undefined, [
      advice,
      RESPONSE,
    ]);
    await collect(provider, { effort: "high" });
    expect(requests.map(({ path }) => path)).toEqual([
      "/openai/deployments/mine/chat/completions?api-version=1",
      "/openai/v1/responses",
    ]);
    expect(requests[1]).toMatchObject({
      body: { model: "mine", reasoning: { effort: "high" } },
      headers: { "api-key": "sk-0123456789" },
    });
  });

  it("goes without reasoning, and says so, only where a gateway has no Responses", async () => {
    const steps = [refusal(400, "Please use /v1/responses instead."), refusal(404, "No route"), "Yes"];
    const { provider, requests } = await setUp("https://gateway.example/v1", "mine", steps);
    expect(warnings(await collect(provider))).toEqual([expect.stringMatching(/only without reasoning/)]);
    expect(requests[2].body.reasoning_effort).toBe("none");
  });

  it.each([
    ["api.kimi.com/coding", "https://api.kimi.com/coding/v1"],
    ["token-plan.cn-beijing.maas.aliyuncs.com", "https://token-plan.cn-beijing.maas.aliyuncs.com/compatible-mode/v1"],
  ])("finds the path of %s", (typed, expected) => {
    expect(cleanBaseURL(typed)).toBe(expected);
  });
});

describe("a failure", () => {
  it.each([
    "context window exceeds limit",
    "The input (9000 tokens) is longer than the model's context length (8192 tokens).",
    "Input length 9000 exceeds the maximum allowed input length of 8192 tokens",
    "prompt token count of 9000 exceeds the limit of 8192",
    "Input is too long for requested model.",
    "cannot truncate prompt with n_keep (9000) >= n_ctx (8192)",
    "the model is loaded with context length of only 8192 tokens",
  ])("is an overflow: %s", async (message) => {
    const { provider } = await setUp("https://gateway.example/v1", "mine", [refusal(400, message)]);
    await expect(collect(provider)).rejects.toMatchObject({ code: "context_overflow" });
  });

  it.each([
    ["Request too large for gpt-4o on tokens per min (TPM): Limit 30000, Requested 40000.", "context_overflow"],
    ["Quota exceeded for metric: generate_content_free_tier_requests, limit: 0", "billing"],
  ])("is not waited out: %s", async (message, code) => {
    const { provider } = await setUp(GEMINI, undefined, [refusal(429, message)]);
    await expect(collect(provider)).rejects.toMatchObject({ code });
  });

  it.each([
    [
      "DashScope's throttle",
      refusal(429, "See https://help.aliyun.com/error-code#token-limit", { code: "insufficient_quota" }),
      undefined,
    ],
    ["Gemini's wait", refusal(429, "Slow down", { details: [{ retryDelay: "0.012s" }] }), 12],
    [
      "Gemini's malformed call",
      { ...call("a"), finishReason: "function_call_filter: MALFORMED_FUNCTION_CALL" },
      undefined,
    ],
  ])("is retried: %s", async (_, step, delayMs) => {
    const { provider } = await setUp(GEMINI, undefined, [step, "Yes"]);
    const { text, chunks } = await collect(provider);
    expect([text, chunks.find(({ retry }) => retry).retry.delayMs]).toEqual(["Yes", delayMs ?? expect.any(Number)]);
  });
});

describe("what is known of a model", () => {
  it("comes from the catalogue without a request, and from the settings above that", async () => {
    const models = (id) => (id === "grok-4.7" ? { contextWindow: 5000 } : undefined);
    const { provider } = await setUp("https://api.x.ai", undefined, [], { models, fetch: () => expect.unreachable() });
    expect([await provider.contextWindow("grok-4.20"), await provider.contextWindow()]).toEqual([1_000_000, 5000]);
    expect(provider.details("grok-4.20")).toMatchObject({ vision: true, price: { input: 1.25, output: 2.5 } });
  });

  it("has no price behind a gateway, which may charge its own", async () => {
    const { provider } = await setUp("https://gateway.example/v1", "anthropic/claude-opus-4.8", []);
    expect([await provider.contextWindow(), provider.details().price]).toEqual([1_000_000, undefined]);
  });

  it("is the window that Ollama serves it with, which is warned of when short", async () => {
    let loaded = false;
    const { url } = await listen(({ url: path }, response) => {
      if (path === "/api/generate") loaded = true;
      const models = loaded ? [{ name: "mine:latest", context_length: 4096 }] : [];
      const choices = [{ message: { content: "Yes" }, finish_reason: "stop" }];
      response.end(JSON.stringify({ data: [], models, choices }));
    });
    const provider = new OpenAIProvider({ baseURL: "localhost:11434", model: "mine", fetch: fetchAt(url) });
    expect(await provider.contextWindow()).toBe(4096);
    expect(warnings(await collect(provider))).toEqual([
      expect.stringMatching(/only 4096 tokens.*OLLAMA_CONTEXT_LENGTH/),
    ]);
  });
});
