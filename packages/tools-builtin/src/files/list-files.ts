import type { Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import { ripgrep } from "./ripgrep.js";

export const GlobSearchTool: Tool = builtinTool<{ path?: string; pattern?: string; max_results?: number }>({
  name: "list_files",
  description: "List files, optionally by glob.",
  risk: "read",
  properties: { path: { type: "string" }, pattern: { type: "string" }, max_results: { type: "integer", minimum: 1 } },
  required: [],
  targets: ({ path = "." }) => [{ kind: "path", path, write: false }],
  execute: ({ path = ".", pattern, max_results = 200 }, context) =>
    ripgrep(["--files", ...(pattern ? [`--glob=${pattern}`] : []), "--", path], max_results, context),
});
