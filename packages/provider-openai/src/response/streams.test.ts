import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { collect } from "../../../../test/support/provider.js";
import { OpenAIProvider } from "../index.js";

const delta = (fields, finish_reason = null) => ({ choices: [{ delta: fields, finish_reason }] });
const fragment = (index, id, name, text) => delta({ tool_calls: [{ index, id, function: { name, arguments: text } }] });
const STOP = delta({}, "stop");
const sse = (events) =>
  events.map((event) => `data: ${typeof event === "string" ? event : JSON.stringify(event)}\n\n`).join("");

function read(body, settings = {}) {
  const fetch = async () => new Response(Array.isArray(body) ? sse(body) : body);
  return collect(new OpenAIProvider({ baseURL: "http://model.test/v1", fetch, maxRetries: 0, models: () => settings }));
}

describe("tool-call fragments", () => {
  const _ = undefined;
  it.each([
    [
      "no index and empty ids",
      [
        [_, "", "a", '{"n":1}'],
        [_, "", "a", '{"n":'],
        [_, "", _, "2}"],
      ],
    ],
    [
      "no index, interleaved",
      [
        [_, "x", "a", '{"n":'],
        [_, "y", "a", '{"n":'],
        [_, "x", _, "1}"],
        [_, "y", _, "2}"],
      ],
    ],
    [
      "one index for all",
      [
        [0, "x", "a", '{"n":1}'],
        [0, "y", "a", '{"n":2}'],
      ],
    ],
    [
      "one index and one id for all",
      [
        [0, "x", "a", '{"n":1}'],
        [0, "x", "a", '{"n":2}'],
      ],
    ],
    [
      "a fresh id on each fragment",
      [
        [0, "p", "a", ""],
        [0, "q", _, '{"n":'],
        [0, "r", "", "1}"],
        [1, "s", "a", '{"n":2}'],
      ],
    ],
    [
      "empty continuations from index 1",
      [
        [1, "x", "a", ""],
        [2, "y", "a", '{"n":2}'],
        [1, "", "", '{"n":1}'],
        [3, "", "", ""],
      ],
    ],
    [
      "the name on every fragment",
      [
        [0, "x", "a", '{"n":'],
        [0, "x", "a", "1}"],
        [1, "x", "a", '{"n":'],
        [1, _, "a", "2}"],
      ],
    ],
    [
      "arguments as objects",
      [
        [0, "x", "a", { n: 1 }],
        [1, "y", "a", { n: 2 }],
      ],
    ],
  ])("joins %s", async (_name, fragments) => {
    const { toolCalls, finishReason } = await read([...fragments.map((parts) => fragment(...parts)), STOP]);
    expect(toolCalls).toEqual([1, 2].map((n) => ({ id: expect.stringMatching(/./), name: "a", arguments: { n } })));
    expect([new Set(toolCalls.map(({ id }) => id)).size, finishReason]).toEqual([2, "tool_calls"]);
  });

  it("takes empty arguments as none, and marks broken ones", async () => {
    const { toolCalls } = await read([fragment(0, "x", "a", ""), fragment(1, "y", "a", '{"n'), STOP]);
    expect(toolCalls.map((call) => [call.arguments, call.invalidArguments])).toEqual([
      [{}, undefined],
      [{}, '{"n'],
    ]);
  });
});

describe("reasoning", () => {
  it.each([
    [{ reasoning_content: "Hm", reasoning: "Hm", content: "Yes" }],
    [{ reasoning_content: "", reasoning: "Hm", content: "Yes" }],
    [
      {
        content: [
          { type: "thinking", thinking: [{ type: "text", text: "Hm" }] },
          { type: "text", text: "Yes" },
        ],
      },
    ],
  ])("comes from %j", async (fields) => {
    expect(await read([delta(fields), STOP])).toMatchObject({ reasoning: "Hm", text: "Yes" });
  });

  it.each([
    ["\n<think>a < b</think>\n\nYes </think>", "a < b", "Yes </think>"],
    ["a < b\n</think>\n\nYes", "a < b", "Yes"],
    ["</think>Yes", "", "Yes"],
    ["<think>unfinished </thi", "unfinished </thi", ""],
    ["Use </think> or\n<think>\n</think>\n", "", "Use </think> or\n<think>\n</think>\n"],
    [" <b>bold</b> <", "", " <b>bold</b> <"],
  ])("is split from %j wherever the chunks are cut", async (whole, reasoning, text) => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.nat(whole.length)), async (cuts) => {
        const edges = [0, ...cuts.sort((a, b) => a - b)];
        const events = edges.map((from, n) => delta({ content: whole.slice(from, edges[n + 1]) }));
        expect(await read([...events, STOP])).toMatchObject({ reasoning, text });
      }),
      { numRuns: 40 },
    );
  });
});

describe("usage", () => {
  const counts = { prompt_tokens: 100, completion_tokens: 10 };
  it.each([
    [
      { choices: [], usage: { ...counts, prompt_tokens_details: { cached_tokens: 60, cache_write_tokens: 5 } } },
      { cacheWrite: 5 },
    ],
    [{ choices: [], usage: { ...counts, prompt_cache_hit_tokens: 60, cost: 0.5 } }, { cost: 0.5 }],
    [{ choices: [{ usage: { ...counts, cached_tokens: 60, total_tokens: 150 } }] }, { output: 50 }],
  ])("is read from %j", async (event, more) => {
    const { usage } = await read([{ choices: [] }, STOP, event]);
    expect(usage).toEqual({ input: 100, output: 10, cacheRead: 60, cacheWrite: 0, ...more });
  });

  it("prices cached tokens apart", async () => {
    const price = { input: 1000, output: 10_000, cacheRead: 100 };
    expect((await read([STOP, { usage: { ...counts, cached_tokens: 60 } }], { price })).usage.cost).toBeCloseTo(
      0.146,
      9,
    );
  });
});

describe("the body", () => {
  it("may hold comments, empty events, CRLF and no last blank line", async () => {
    const body = `: keep-alive\r\n\r\ndata:\r\n\r\ndata: ${JSON.stringify(delta({ content: "Yes" }, "stop"))}`;
    expect((await read(body)).text).toBe("Yes");
  });

  it("may be one whole completion", async () => {
    const body = JSON.stringify({ choices: [{ message: { content: "Yes" }, finish_reason: "stop" }] }, null, 2);
    expect((await read(body)).text).toBe("Yes");
  });

  it("needs a finish reason, unless that is turned off", async () => {
    const events = [fragment(0, "x", "a", "{}"), "[DONE]"];
    await expect(read(events)).rejects.toMatchObject({ code: "cut_response" });
    expect((await read(events, { requireFinishReason: false })).toolCalls).toHaveLength(1);
  });

  it.each([
    ['{"error":{"message":"No","code":"insufficient_quota"}}', "billing"],
    ["<!doctype html><p>Hello", "bad_response"],
    [": waiting\n\n", "cut_response"],
    [sse([{ choices: [{ error: { code: 502, message: "Upstream" } }] }]), "server_error"],
    [sse([delta({}, "insufficient_system_resource")]), "server_error"],
    [sse([delta({}, "model_context_window_exceeded")]), "context_overflow"],
  ])("fails on a 200 with %j", async (body, code) => {
    await expect(read(body)).rejects.toMatchObject({ code });
  });

  it("is refused when one event passes the limit", async () => {
    await expect(read(`data: ${"x".repeat(8_000_001)}`)).rejects.toMatchObject({ code: "too_large" });
  });
});

const folder = process.env.ZQ_RECORDED_STREAMS;

describe.runIf(folder)("recorded streams", () => {
  const weather = [["weather", { location: "San Francisco" }]];
  const calculator = (a, b, op) => [["calculator", { a, b, op }]];
  // For each response: text, reasoning, calls, and input, output and cached tokens.
  const EXPECTED = {
    "alibaba-tool-call": [["", "", weather, 295, 22, 0]],
    "azure-model-router.1": [["Capital of Denmark.", "", [], 15, 78, 0]],
    "deepseek-reasoning": [[/^The word "strawberry" contains three "r"s\.$/, /^We need to count/, [], 18, 219, 0]],
    "deepseek-tool-call": [["", /^The user is asking/, weather, 339, 83, 320]],
    "groq-tool-call": [["", "", [["weather", {}]], 210, 15, 0]],
    "lmstudio-tool-call.1": [
      ["I'll get the current weather information for San Francisco for you.", /^The user is/, weather, 182, 61, 2],
    ],
    "mistral-reasoning": [["2 + 2 = 4", "The user is asking for 2+2. This is basic arithmetic. 2+2=4.", [], 10, 46, 0]],
    "mistral-tool-call": [["", "", weather, 124, 22, 0]],
    "openai-error.1": ["billing"],
    "openai-phase.1": [
      [/^Got it — I’ll quickly check[\s\S]*\n\nHere are a few \*\*AI headlines/, "", [], 7112, 463, 3072],
    ],
    "openai-reasoning-encrypted-content.1": [
      ["", /^\*\*Calculating/, calculator(12, 7, "add"), 134, 28, 0],
      ["", "", calculator(19, 3, "multiply"), 221, 26, 0],
      ["", "", calculator(57, 10, "multiply"), 260, 26, 0],
      ["The final result is **570**.", "", [], 299, 12, 0],
    ],
    "xai-tool-call": [["", /^First, the user/, weather, 307, 253, 306]],
  };

  it("are all covered", () => {
    const names = readdirSync(folder).flatMap((file) => /^(.+)\.chunks\.txt$/.exec(file)?.[1] ?? []);
    expect(names.sort()).toEqual(Object.keys(EXPECTED));
  });

  it.each(Object.entries(EXPECTED))("replays %s", async (name, expected) => {
    const text = readFileSync(join(folder, `${name}.chunks.txt`), "utf8");
    const api = text.includes('"response.created"') ? "responses" : "chat";
    const outcomes = text.split(/\n(?=\{"type":"response\.created")/).map((part) =>
      read([...part.trim().split("\n"), "[DONE]"], { api }).then(
        ({ text, reasoning, toolCalls, usage }) => [
          text,
          reasoning,
          toolCalls.map((call) => [call.name, call.arguments]),
          usage.input,
          usage.output,
          usage.cacheRead,
        ],
        (error) => error.code,
      ),
    );
    const loose = (row) =>
      row.map ? row.map((cell) => (cell instanceof RegExp ? expect.stringMatching(cell) : cell)) : row;
    expect(await Promise.all(outcomes)).toEqual(expected.map(loose));
  });
});
