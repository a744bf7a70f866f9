import { AzureOpenAI, OpenAI } from "openai";
import { expect, it, onTestFinished, vi } from "vitest";
import { endpoint } from "../../../../test/support/endpoint.js";
import { collect, fetchAt } from "../../../../test/support/provider.js";
import { OpenAIProvider } from "../index.js";

function stubEnvironment() {
  onTestFinished(() => vi.unstubAllEnvs().unstubAllGlobals());
  vi.stubEnv("OPENAI_API_KEY", "sk-private-key");
  vi.stubEnv("OPENAI_ADMIN_KEY", "sk-private-admin");
  vi.stubEnv("OPENAI_ORG_ID", "private-org");
  vi.stubEnv("OPENAI_PROJECT_ID", "private-project");
  vi.stubEnv("OPENAI_CUSTOM_HEADERS", "x-gateway: private\nauthorization: private\ncontent-type: private");
}

it.each([undefined, "sk-given"])(
  "sends nothing from the environment to a foreign URL, with the key %s",
  async (apiKey) => {
    stubEnvironment();
    const model = await endpoint(["Hi"]);
    await collect(new OpenAIProvider({ baseURL: `${model.url}?api-version=1`, apiKey }));
    const [{ headers, path }] = model.requests;
    expect([path, headers.authorization]).toEqual(["/v1/chat/completions?api-version=1", apiKey && `Bearer ${apiKey}`]);
    expect(JSON.stringify(headers)).not.toContain("private");
  },
);

it("goes through the SDK by default, which tells OpenAI the organisation", async () => {
  stubEnvironment();
  const model = await endpoint(["Hi"]);
  const send = fetch;
  vi.stubGlobal("fetch", (url, init) => send(new URL(new URL(url).pathname, model.url), init));
  await collect(new OpenAIProvider({ apiKey: "sk-given" }));
  expect(model.requests[0].headers).toMatchObject({
    "user-agent": expect.stringContaining("OpenAI/JS"),
    "openai-organization": "private-org",
    authorization: "Bearer sk-given",
  });
});

it("uses the caller's client, with its headers, and retries by its own rules", async () => {
  const limited = {
    error: { status: 429, body: { error: { message: "Slow down" } }, headers: { "retry-after-ms": "1" } },
  };
  const model = await endpoint([limited, "Hi", { error: { status: 401 } }]);
  const client = new OpenAI({ baseURL: model.url, apiKey: "sk-mine", defaultHeaders: { "x-team": "a" } });
  const provider = new OpenAIProvider({ client, model: "scripted" });
  const { text, chunks } = await collect(provider);
  expect([text, chunks[0].retry.reason]).toEqual(["Hi", expect.stringContaining("429: Slow down")]);
  expect(model.requests[1].headers).toMatchObject({ "x-team": "a", authorization: "Bearer sk-mine" });
  await expect(collect(provider)).rejects.toMatchObject({ code: "auth" });
  expect(() => new OpenAIProvider({ client, apiKey: "sk-other" })).toThrow("Pass the client, or those.");
});

it.each([
  [304, null],
  [400, null],
  [403, "<html><title>Blocked</title></html>"],
  [403, "Not from here"],
])("words a %i with the body %j the same through any client", async (status, body) => {
  const answer = async () => new Response(body, { status });
  vi.stubGlobal("fetch", answer);
  onTestFinished(() => vi.unstubAllGlobals());
  const connection = { baseURL: "http://127.0.0.1:1/v1", apiKey: "sk-given" };
  const ways = [{ ...connection, fetch: answer }, connection, { client: new OpenAI(connection) }];
  const [plain, ...others] = await Promise.all(
    ways.map((way) => collect(new OpenAIProvider({ ...way, maxRetries: 0 })).catch(({ message }) => message)),
  );
  expect(plain).toContain(`(${status}`);
  expect(others).toEqual([plain, plain]);
});

it("reaches an Azure deployment through its client", async () => {
  const model = await endpoint(["Hi"]);
  const azure = { endpoint: "https://team.openai.azure.com", apiVersion: "2024-10-21", apiKey: "azure-key" };
  const client = new AzureOpenAI({ ...azure, fetch: fetchAt(model.url) });
  expect((await collect(new OpenAIProvider({ client, model: "prod" }))).text).toBe("Hi");
  expect(model.requests).toMatchObject([
    { path: "/openai/deployments/prod/chat/completions?api-version=2024-10-21", headers: { "api-key": "azure-key" } },
  ]);
});

it("names a part that a model cannot be shown", async () => {
  const model = await endpoint(["Hi"]);
  const messages = [
    { role: "user", content: "See", parts: [{ mimeType: "image/png", name: "a.png", hash: "0", size: 1 }] },
  ];
  await collect(new OpenAIProvider({ baseURL: model.url, model: "scripted" }), { messages });
  expect(model.requests[0].body.messages[0].content).toBe("See\n[a.png is not shown: this model takes only text.]");
});
