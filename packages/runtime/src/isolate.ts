import { AgentError } from "@zq/core";
import type { AgentOptions } from "./agent-options.js";

/** Their defaults come from the machine's own user. */
const REQUIRED = ["workspace", "configDir", "dataDir"] as const;

/** The options of an isolated agent, with no default that reaches outside its own folders. */
export function isolate(options: AgentOptions): AgentOptions {
  const missing = REQUIRED.filter((name) => !options[name]);
  if (missing.length > 0) {
    throw new AgentError(
      "bad_config",
      `An isolated agent takes no defaults from this machine. Give it ${missing.join(", ")}.`,
    );
  }
  return { ...options, env: options.env ?? {}, spawn: options.spawn ?? false };
}
