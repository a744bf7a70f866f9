import type { Tool } from "@zq/core";
import type { Property } from "../arguments.js";
import { builtinTool } from "../builtin-tool.js";
import { editing } from "./edit/editing.js";
import type { ReplaceArgs } from "./edit/plans.js";

const MAX_EDITS = 100;

const REPLACEMENT = {
  old: { type: "string", minLength: 1 },
  new: { type: "string" },
  replace_all: { type: "boolean" },
} satisfies Record<string, Property>;

export const EditFileTool: Tool = builtinTool<ReplaceArgs>({
  name: "replace_in_file",
  description: "Replace text that occurs once in a file: old with new, or several edits in order, all or none.",
  risk: "write_local",
  kind: "edit",
  title: ({ path }) => path,
  properties: {
    path: { type: "string" },
    ...REPLACEMENT,
    edits: {
      type: "array",
      minItems: 1,
      maxItems: MAX_EDITS,
      items: { type: "object", properties: REPLACEMENT, required: ["old", "new"] },
    },
  },
  required: ["path"],
  aliases: {
    file_path: "path",
    old_string: "old",
    new_string: "new",
    old_text: "old",
    new_text: "new",
    old_str: "old",
    new_str: "new",
  },
  targets: ({ path }) => [{ kind: "path", path, write: true }],
  ...editing(async () => (await import("./edit/plans.js")).planReplace),
});
