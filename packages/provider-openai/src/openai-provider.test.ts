import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { call, endpoint } from "../../../test/support/endpoint.js";
import { OpenAIProvider } from "./index.js";

const recorded = process.env.ZQ_RECORDED_STREAMS;

async function lastChunk(baseURL) {
  const chunks = [];
  for await (const chunk of new OpenAIProvider({ baseURL, maxRetries: 0 }).stream({ messages: [], tools: [] }))
    chunks.push(chunk);
  return chunks.at(-1);
}

it.runIf(recorded)("parses a recorded DeepSeek tool call", async () => {
  const events = readFileSync(join(recorded, "deepseek-tool-call.chunks.txt"), "utf8").trim().split("\n");
  expect(await lastChunk((await endpoint([{ events }])).url)).toMatchObject({
    toolCalls: [{ name: "weather", arguments: { location: "San Francisco" } }],
    usage: { input: 339, output: 83, cacheRead: 320, cacheWrite: 0 },
  });
});

it("gives no call from a cut stream", async () => {
  const { url } = await endpoint([{ ...call("run_shell", { command: "ls" }), cut: true }]);
  await expect(lastChunk(url)).rejects.toThrow("ended early");
});

it("says so when the endpoint is down", async () => {
  const { url, close } = await endpoint([]);
  await close();
  await expect(lastChunk(url)).rejects.toThrow("Could not reach 127.0.0.1");
});
