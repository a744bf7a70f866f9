import { mkdirSync, realpathSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Subject } from "./subject.js";

interface PiEvent {
  type: string;
  isError?: boolean;
  message?: { role: string; usage?: { input: number; cacheRead: number; output: number } };
}

/** pi with its own defaults. `program` is the `pi` of an install of `@earendil-works/pi-coding-agent`. */
export function pi(program: string): Subject {
  const script = realpathSync(program);
  return {
    installedIn: script.replace(/[\\/]node_modules[\\/].*/, ""),
    launch({ prompt, home, baseURL, apiKey, model }) {
      const provider = { baseUrl: baseURL, api: "openai-completions", apiKey: "$EVAL_KEY", models: [{ id: model }] };
      mkdirSync(join(home, ".pi", "agent"), { recursive: true });
      writeFileSync(join(home, ".pi", "agent", "models.json"), JSON.stringify({ providers: { eval: provider } }));
      return {
        // pi needs Node 22 or later.
        command: process.env.ZQ_NODE24 ?? process.execPath,
        args: [script, "--provider", "eval", "--model", model, "--mode", "json", "-p", prompt],
        env: { EVAL_KEY: apiKey || "none", PI_OFFLINE: "1", PI_SKIP_VERSION_CHECK: "1", PI_TELEMETRY: "0" },
      };
    },
    tally(line) {
      const { type, isError, message }: PiEvent = JSON.parse(line);
      if (type === "tool_execution_end") return { calls: 1, failedCalls: Number(isError) };
      if (type !== "message_end" || message?.role !== "assistant") return {};
      const { input = 0, cacheRead = 0, output = 0 } = message.usage ?? {};
      return { requests: 1, input: input + cacheRead, cached: cacheRead, output };
    },
  };
}
