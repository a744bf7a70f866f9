import { expect, it } from "vitest";
import { endpoint } from "../../../../test/support/endpoint.js";
import { collect } from "../../../../test/support/provider.js";
import { OpenAIProvider } from "../index.js";

const tools = [{ type: "function", function: { name: "a", description: "", parameters: { type: "object" } } }];
const steered = { tools, requireCall: true, oneCall: true };
const refusal = (status, message) => ({ error: { status, body: { error: { message } } } });

async function setUp(steps, settings = {}) {
  const { url, requests } = await endpoint(steps);
  const provider = new OpenAIProvider({ baseURL: url, apiKey: "", models: () => settings });
  return { provider, bodies: () => requests.map(({ raw }) => JSON.parse(raw)) };
}

it("asks for one call only where the request wishes it, and the user's body does not say otherwise", async () => {
  const { provider, bodies } = await setUp(["a", "b", "c"]);
  for (const request of [steered, { tools }, { ...steered, tools: [] }]) await collect(provider, request);
  const own = await setUp(["d"], { body: { tool_choice: "auto" } });
  await collect(own.provider, steered);
  expect([...bodies(), ...own.bodies()].map((body) => [body.tool_choice, body.parallel_tool_calls])).toEqual([
    ["required", false],
    [undefined, undefined],
    [undefined, undefined],
    ["auto", false],
  ]);
});

it("drops the wishes that an endpoint refuses", async () => {
  const { provider, bodies } = await setUp([
    refusal(400, "tool_choice 'required' is not supported"),
    refusal(400, "Unknown field: parallel_tool_calls"),
    "Yes",
  ]);
  expect((await collect(provider, steered)).text).toBe("Yes");
  expect(Object.keys(bodies()[2])).not.toContain("tool_choice");
  expect(Object.keys(bodies()[2])).not.toContain("parallel_tool_calls");
});

it("stops reading at a second call, if one was asked for", async () => {
  const toolCalls = [1, 2, 3].map((n) => ({ name: "a", arguments: { n } }));
  const { provider } = await setUp([{ toolCalls }, { toolCalls }]);
  expect(await collect(provider, steered)).toMatchObject({
    toolCalls: [{ arguments: { n: 1 } }],
    finishReason: "tool_calls",
  });
  expect((await collect(provider, { tools })).toolCalls).toHaveLength(3);
});

it("makes the roles alternate for a chat template that needs it", async () => {
  const { provider, bodies } = await setUp([refusal(500, "After the system message, roles must alternate"), "Yes"]);
  const tool_calls = [{ id: "1", type: "function", function: { name: "a", arguments: "{}" } }];
  const messages = [
    { role: "system", content: "Be brief." },
    { role: "user", content: "One" },
    { role: "user", content: "Two" },
    { role: "assistant", content: "", tool_calls },
    { role: "tool", content: "Result", tool_call_id: "1" },
    { role: "user", content: "Three" },
  ];
  await collect(provider, { messages, tools });
  const [first, second] = bodies().map((body) => body.messages);
  expect(first[1]).toEqual({ role: "user", content: "One\n\nTwo" });
  expect(second.map(({ role }) => role).join()).toBe("system,user,assistant,tool,assistant,user");
});
