import type { Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import type { ListArgs } from "./find-files.js";

export const GlobSearchTool: Tool = builtinTool<ListArgs>({
  name: "list_files",
  description:
    "List the files in a folder and below it, to see what exists or to find a file by name. Files that git ignores are left out unless path names their folder. To search inside files, use grep.",
  risk: "read",
  kind: "search",
  properties: {
    path: { type: "string", description: "Default: the workspace" },
    pattern: { type: "string", description: "A glob, such as *.test.js or src/**/*.py" },
    max_results: { type: "integer", minimum: 1, description: "Default 200, at most 5000" },
  },
  required: [],
  aliases: { file_path: "path", glob: "pattern", limit: "max_results" },
  targets: ({ path = "." }) => [{ kind: "path", path, write: false }],
  execute: async (args, context) => (await import("./find-files.js")).findFiles(args, context),
});
