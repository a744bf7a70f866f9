import type { Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import { ripgrep } from "./ripgrep.js";

interface Args {
  pattern: string;
  path?: string;
  glob?: string;
  ignore_case?: boolean;
  context?: number;
  max_results?: number;
}

export const GrepSearchTool: Tool = builtinTool<Args>({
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
  targets: ({ path = "." }) => [{ kind: "path", path, write: false }],
  execute({ pattern, path = ".", glob, ignore_case, context: lines = 0, max_results = 100 }, context) {
    const flags = ["-n", `-C${lines}`, ignore_case ? "-i" : "-s", ...(glob ? [`--glob=${glob}`] : [])];
    return ripgrep([...flags, "--", pattern, path], max_results, context);
  },
});
