import type { Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import type { GrepArgs } from "./matches.js";

export const GrepSearchTool: Tool = builtinTool<GrepArgs>({
  name: "grep",
  description: "Search file contents with a regular expression.",
  risk: "read",
  properties: {
    pattern: { type: "string" },
    path: { type: "string" },
    glob: { type: "string" },
    ignore_case: { type: "boolean" },
    context: { type: "integer", minimum: 0 },
    max_results: { type: "integer", minimum: 1 },
  },
  required: ["pattern"],
  aliases: { file_path: "path", include: "glob", limit: "max_results" },
  targets: ({ path = "." }) => [{ kind: "path", path, write: false }],
  execute: async (args, context) => (await import("./find-text.js")).findText(args, context),
});
