import type { Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import { editing } from "./edit/editing.js";
import type { Replacement } from "./edit/replace-text.js";

export const EditFileTool: Tool = builtinTool<Replacement & { path: string }>({
  name: "replace_in_file",
  description: "Replace text that occurs once in a file.",
  risk: "write_local",
  properties: {
    path: { type: "string" },
    old: { type: "string", minLength: 1 },
    new: { type: "string" },
    replace_all: { type: "boolean" },
  },
  required: ["path", "old", "new"],
  aliases: { file_path: "path", old_string: "old", new_string: "new" },
  targets: ({ path }) => [{ kind: "path", path, write: true }],
  ...editing(async () => (await import("./edit/plans.js")).planReplace),
});
