import type { Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import type { GrepArgs } from "./matches.js";

export const GrepSearchTool: Tool = builtinTool<GrepArgs>({
  name: "grep",
  description: "Search file contents with a regular expression.",
  risk: "read",
  kind: "search",
  title: ({ pattern }) => pattern,
  properties: {
    pattern: { type: "string" },
    path: { type: "string" },
    glob: { type: "string" },
    ignore_case: { type: "boolean" },
    context: { type: "integer", minimum: 0 },
    max_results: { type: "integer", minimum: 1 },
    "-A": { type: "integer", minimum: 0 },
    "-B": { type: "integer", minimum: 0 },
    "-n": { type: "boolean", const: true },
    output_mode: { type: "string", enum: ["content", "files_with_matches", "count"] },
    literal: { type: "boolean" },
  },
  required: ["pattern"],
  unadvertised: ["-A", "-B", "-n", "output_mode", "literal"],
  aliases: {
    file_path: "path",
    include: "glob",
    limit: "max_results",
    head_limit: "max_results",
    "-i": "ignore_case",
    case_insensitive: "ignore_case",
    "-C": "context",
  },
  targets: ({ path = "." }) => [{ kind: "path", path, write: false }],
  execute: async (args, context) => (await import("./find-text.js")).findText(args, context),
});
