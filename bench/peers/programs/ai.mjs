import { readFileSync } from "node:fs";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { isStepCount, streamText, tool } from "ai";
import { z } from "zod";

const readFile = tool({
  description: "Read a file.",
  inputSchema: z.object({ path: z.string() }),
  execute: ({ path }) => readFileSync(path, "utf8"),
});
await streamText({
  model: createOpenAICompatible({ name: "mock", baseURL: process.argv[2], apiKey: "x" })("mock"),
  tools: { read_file: readFile },
  stopWhen: isStepCount(1000),
  prompt: "Work.",
}).consumeStream();
