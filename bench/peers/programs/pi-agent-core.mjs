import { readFileSync } from "node:fs";
import { Agent } from "@earendil-works/pi-agent-core";
import { streamSimple } from "@earendil-works/pi-ai/api/openai-completions";

const model = {
  id: "mock",
  name: "mock",
  api: "openai-completions",
  provider: "mock",
  baseUrl: process.argv[2],
  reasoning: false,
  input: ["text"],
  cost: { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 },
  contextWindow: 1_000_000,
  maxTokens: 8192,
};
const readFile = {
  name: "read_file",
  label: "Read",
  description: "Read a file.",
  parameters: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
  execute: async (_, { path }) => ({ content: [{ type: "text", text: readFileSync(path, "utf8") }], details: {} }),
};
await new Agent({
  initialState: { model, tools: [readFile] },
  streamFn: (chosen, context, options) => streamSimple(chosen, context, { ...options, apiKey: "x" }),
}).prompt("Work.");
