import type { Tool } from "@zq/core";
import type { Property } from "../arguments.js";
import { builtinTool } from "../builtin-tool.js";
import { editing } from "./edit/editing.js";
import type { ReplaceArgs } from "./edit/plans.js";

const MAX_EDITS = 100;

const REPLACEMENT = {
  old: { type: "string" },
  new: { type: "string" },
  replace_all: { type: "boolean" },
} satisfies Record<string, Property>;

export const EditFileTool: Tool = builtinTool<ReplaceArgs>({
  name: "replace_in_file",
  description:
    "Change part of an existing file, or of a notebook's cell: the first choice for an edit. To insert, give a nearby line as old, and repeat it in new. For a new file or a full rewrite use write_file; for several files at once, apply_patch. The file has at most 20 MB.",
  risk: "write_local",
  kind: "edit",
  title: ({ path }) => path,
  properties: {
    path: { type: "string" },
    old: {
      type: "string",
      description: "Text that the file has now, copied exactly, without line numbers. Include enough to be unique",
    },
    new: { type: "string", description: "What it becomes. Empty deletes it" },
    replace_all: { type: "boolean", description: "Change every match" },
    edits: {
      type: "array",
      description: "In place of old and new: several changes to this file, made in order, all or none",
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
