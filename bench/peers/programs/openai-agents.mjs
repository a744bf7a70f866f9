import { readFileSync } from "node:fs";
import { Agent, OpenAIProvider, Runner, setTracingDisabled, tool } from "@openai/agents";
import { z } from "zod";

setTracingDisabled(true);
const readFile = tool({
  name: "read_file",
  description: "Read a file.",
  parameters: z.object({ path: z.string() }),
  execute: ({ path }) => readFileSync(path, "utf8"),
});
const modelProvider = new OpenAIProvider({ baseURL: process.argv[2], apiKey: "x", useResponses: false });
const agent = new Agent({ name: "bench", model: "mock", tools: [readFile] });
for await (const _ of await new Runner({ modelProvider }).run(agent, "Work.", { stream: true, maxTurns: 1000 }));
