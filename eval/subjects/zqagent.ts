import { cpSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import type { AgentEvent } from "@zq/core";
import type { Subject } from "./subject.js";

const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));

/** The CLI of this checkout, as it was last built. `settings` is a `settings.json` to run under. */
export function zqagent(settings?: string): Subject {
  return {
    installedIn: REPOSITORY,
    launch({ prompt, home, baseURL, apiKey, model }) {
      if (settings) cpSync(settings, join(home, "zqagent", "settings.json"));
      const offline = ["--deny", "tool:web_search", "--deny", "tool:web_fetch"];
      return {
        command: process.execPath,
        args: [join(REPOSITORY, "apps/cli/bin/zqagent.js"), "--json", "--mode", "auto", ...offline, "-p", "--", prompt],
        env: {
          XDG_CONFIG_HOME: home,
          XDG_DATA_HOME: join(home, "data"),
          OPENAI_BASE_URL: baseURL,
          OPENAI_API_KEY: apiKey,
          OPENAI_MODEL: model,
        },
      };
    },
    tally(line) {
      const event: AgentEvent = JSON.parse(line);
      if (event.type === "tool_finished") return { calls: 1, failedCalls: Number(!event.result.success) };
      if (event.type !== "assistant_message") return {};
      return { requests: 1, input: event.usage?.input, cached: event.usage?.cacheRead, output: event.usage?.output };
    },
  };
}
