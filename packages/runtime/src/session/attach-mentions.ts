import type { Extension } from "@zq/core";
import type { AgentConfig } from "../config/load-config.js";

/** Reads the files and folders that a message names with `@`, as the model's own tools would. */
export function attachMentions(config: AgentConfig): Extension {
  return {
    beforeMessage({ text, attachment }, session) {
      // A program that brings its own attachment has chosen what the model gets.
      if (attachment !== undefined || !text.includes("@")) return undefined;
      return import("../mentions/read-mentions.js").then(({ readMentions }) => readMentions(config, text, session));
    },
  };
}
