import { describe, expect, it } from "vitest";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { listen } from "../../../test/support/listen.js";
import { collect, fetchAt } from "../../../test/support/provider.js";
import { OpenAIProvider } from "./index.js";

const KEY = "sk-0123456789abcdef";
const ANSWER = 'data: {"choices":[{"delta":{"content":"Yes"},"finish_reason":"stop"}]}\n\ndata: [DONE]\n\n';
const refusal = (status, message, more = {}, headers = {}) => ({
  error: { status, body: { error: { message, ...more } }, headers },
});
const retries = ({ chunks }) => chunks.flatMap(({ retry }) => retry ?? []);

async function setUp(steps, settings = {}, options = {}) {
  const { url, requests } = await endpoint(steps);
  return { requests, provider: new OpenAIProvider({ baseURL: url, apiKey: KEY, models: () => settings, ...options }) };
}

describe("retries", () => {
  it("are announced, and wait as long as the vendor asks", async () => {
    const waits = [
      { "retry-after-ms": "7", "retry-after": "60" },
      { "retry-after": "0.02" },
      { "retry-after": new Date(0).toUTCString() },
    ];
    const { provider } = await setUp([...waits.map((headers) => refusal(429, "Slow down", {}, headers)), "Yes"]);
    const response = await collect(provider);
    expect([response.text, retries(response).map(({ delayMs }) => delayMs)]).toEqual(["Yes", [7, 20, 0]]);
  });

  it("back off, and give no call from a cut or stalled response", async () => {
    const { provider } = await setUp([{ ...call("a"), text: "No", cut: true }, { ...call("a"), hang: true }, "Yes"], {
      idleTimeoutSeconds: 1,
    });
    const response = await collect(provider);
    const [first, second] = retries(response);
    expect([first.reason, second.reason]).toEqual([
      expect.stringMatching(/ended early/),
      expect.stringMatching(/sent nothing for 1 s/),
    ]);
    expect(second.delayMs).toBeGreaterThan(first.delayMs);
    expect([response.text, response.chunks.filter(({ toolCalls }) => toolCalls)]).toEqual(["Yes", []]);
  });

  it("are bounded", async () => {
    const { provider } = await setUp(
      Array(3).fill(refusal(400, "Bad", { code: "tool_use_failed" }, { "retry-after": "0" })),
    );
    await expect(collect(provider)).rejects.toMatchObject({ code: "bad_tool_call" });
  });

  it("leave a wait of hours to the user", async () => {
    const { provider } = await setUp([refusal(429, "Daily limit", {}, { "retry-after": "18000" })]);
    await expect(collect(provider)).rejects.toThrow("Send a message in 5 hours");
  });

  it("end at an interrupt", async () => {
    const { provider } = await setUp([refusal(429, "Slow down", {}, { "retry-after": "500" })]);
    const controller = new AbortController();
    const stream = provider.stream({ messages: [], tools: [], signal: controller.signal });
    expect((await stream.next()).value.retry.delayMs).toBe(500_000);
    const waiting = stream.next();
    controller.abort();
    await expect(waiting).rejects.toMatchObject({ name: "AbortError" });
  });

  it("are not needed while comments keep a queued request alive", async () => {
    const { url } = await listen((_, response) => {
      let left = 15;
      const timer = setInterval(() => (left-- > 0 ? response.write(": keep-alive\n\n") : response.end(ANSWER)), 100);
      response.on("close", () => clearInterval(timer));
    });
    const provider = new OpenAIProvider({ baseURL: url, maxRetries: 0, models: () => ({ idleTimeoutSeconds: 1 }) });
    expect((await collect(provider)).text).toBe("Yes");
  });
});

describe("a failure", () => {
  const overflows = [
    "Your input exceeds the context window of this model",
    "This model's maximum context length is 8192 tokens",
    "The input token count (9) exceeds the maximum number of tokens allowed (8)",
    "Please reduce the length of the messages or completion",
    "the request exceeds the available context size",
    "Your request exceeded model token limit: 8192",
    "Range of input length should be [1, 8192]",
    "Prompt contains 9 tokens, too large for model with 8192 maximum context length",
    "prompt too long; exceeded max context length",
    "invalid params, context window exceeds limit",
    "The input (9000 tokens) is longer than the model's context length (8192 tokens)",
    "Input length 9000 exceeds the maximum allowed input length of 8192 tokens",
    "prompt token count of 9000 exceeds the limit of 8192",
    "Input is too long for requested model",
    "The number of tokens to keep (n_keep: 9000 >= n_ctx: 8192) is too high",
    "The model is loaded with context length of only 8192 tokens",
  ];
  it.each([
    [refusal(401, `Incorrect API key provided: ${KEY}`), "auth"],
    [refusal(403, `Not in your region, ${KEY}`), "auth"],
    [
      {
        error: {
          status: 400,
          body: [{ error: { code: 400, message: "API key not valid. Please pass a valid API key." } }],
        },
      },
      "auth",
    ],
    [refusal(429, "You exceeded your current quota", { code: "insufficient_quota" }), "billing"],
    [refusal(429, "已达到使用上限", { code: "1308" }), "billing"],
    [refusal(402, "Insufficient Balance"), "billing"],
    [refusal(404, "No such model"), "not_found"],
    [refusal(400, "Something\u001b[2J else"), "bad_request"],
    [{ error: { status: 413, body: "<html>Too large</html>" } }, "context_overflow"],
    [refusal(400, "超长", { code: "1261" }), "context_overflow"],
    [refusal(400, "No", { code: "context_length_exceeded" }), "context_overflow"],
    ...overflows.map((message) => [refusal(400, message), "context_overflow"]),
  ])("is not retried, and is told in plain words (%#)", async (step, code) => {
    const error = await collect((await setUp([step], {}, { model: "m" })).provider).catch((thrown) => thrown);
    expect([error.code, error.message]).toEqual([code, expect.stringMatching(/^[^{<\p{Cc}]+\. [A-Z][^{<]+\.$/u)]);
    expect(error.message).not.toContain(KEY);
  });

  it("is no overflow when it is about tokens a minute", async () => {
    const step = refusal(413, "Rate limit reached on tokens per minute, please reduce the length of the messages");
    await expect(collect((await setUp([step], {}, { maxRetries: 0 })).provider)).rejects.toMatchObject({
      code: "rate_limit",
    });
  });

  it("says so when the endpoint is down", async () => {
    const { url, close } = await endpoint([]);
    await close();
    await expect(collect(new OpenAIProvider({ baseURL: url, maxRetries: 0 }))).rejects.toThrow(
      /reach 127.0.0.1:\d+ \(ECONNREFUSED/,
    );
  });
});

describe("a refusal teaches", () => {
  const messages = [
    { role: "user", content: "Hi" },
    { role: "assistant", content: "Hello" },
  ];
  it.each([
    ["Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead.", '"max_completion_tokens":9', true],
    ["Function tools with reasoning_effort are not supported.", '"reasoning_effort":"none"', true],
    ["Unrecognized request argument supplied: reasoning_effort", "reasoning_effort", false],
    ["The `reasoning_content` in the thinking mode must be passed back to the API.", '"reasoning_content":""', true],
    ["stream_options: Extra inputs are not permitted", "stream_options", false],
  ])("from %j, for this request and the next", async (message, text, sent) => {
    const steps = [refusal(400, message), "One", "Two"];
    const { provider, requests } = await setUp(steps, { maxOutputTokens: 9 }, { reasoningEffort: "low" });
    await collect(provider, { messages });
    await collect(provider, { messages });
    expect(requests.map(({ raw }) => raw.includes(text))).toEqual([!sent, sent, sent]);
  });

  it("each thing once", async () => {
    const step = refusal(400, "max_tokens and max_completion_tokens are not supported");
    await expect(collect((await setUp([step, step], { maxOutputTokens: 9 })).provider)).rejects.toMatchObject({
      code: "bad_request",
    });
  });

  it("the window", async () => {
    const { provider } = await setUp([refusal(400, "This model's maximum context length is 8192 tokens")], {
      contextWindow: 99_000,
    });
    await expect(collect(provider)).rejects.toThrow("does not fit");
    expect(await provider.contextWindow()).toBe(8192);
  });

  it("that the base URL lacks /v1", async () => {
    const { url, requests } = await listen((request, response) =>
      request.url.startsWith("/v1/") ? response.end(ANSWER) : response.writeHead(404).end("404 page not found"),
    );
    const provider = new OpenAIProvider({ baseURL: `${url}/` });
    await collect(provider);
    await collect(provider);
    expect(requests.map((request) => request.url)).toEqual([
      "/chat/completions",
      "/v1/chat/completions",
      "/v1/chat/completions",
    ]);
  });
});

it("warns once when Ollama has read only a part of the prompt", async () => {
  const { url } = await endpoint(Array(2).fill({ text: "Yes", usage: { input: 4096 } }));
  const provider = new OpenAIProvider({ baseURL: "http://ollama.test:11434", fetch: fetchAt(url) });
  const warning = async () =>
    (await collect(provider, { messages: [{ role: "user", content: "word ".repeat(10_000) }] })).chunks.at(-1).warning;
  expect([await warning(), await warning()]).toEqual([
    expect.stringMatching(/only 4096.*OLLAMA_CONTEXT_LENGTH/),
    undefined,
  ]);
});

it("warns when llama.cpp has left the tools out", async () => {
  const event = { choices: [{ finish_reason: "stop" }], usage: { prompt_tokens: 300 }, timings: {} };
  const { provider } = await setUp([{ events: [JSON.stringify(event)] }]);
  const tools = [{ type: "function", function: { name: "a", description: "word ".repeat(2000), parameters: {} } }];
  expect((await collect(provider, { tools })).chunks.at(-1).warning).toMatch(/chat template/);
});
