import type { Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import type { ListArgs } from "./find-files.js";

export const GlobSearchTool: Tool = builtinTool<ListArgs>({
  name: "list_files",
  description: "List files, optionally by glob.",
  risk: "read",
  kind: "search",
  properties: { path: { type: "string" }, pattern: { type: "string" }, max_results: { type: "integer", minimum: 1 } },
  required: [],
  aliases: { file_path: "path", glob: "pattern", limit: "max_results" },
  targets: ({ path = "." }) => [{ kind: "path", path, write: false }],
  execute: async (args, context) => (await import("./find-files.js")).findFiles(args, context),
});
