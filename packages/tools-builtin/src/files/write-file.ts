import type { Tool } from "@zq/core";
import { invalid } from "../arguments.js";
import { builtinTool } from "../builtin-tool.js";
import { editing } from "./edit/editing.js";
import type { WriteArgs } from "./edit/plans.js";
import { withJsonContent } from "./json-content.js";

export const WriteFileTool: Tool = builtinTool<WriteArgs>({
  name: "write_file",
  description:
    "Create a file with its folders, add to its end, or replace all of one that you have read whole in an earlier step. To change part of a file, use replace_in_file.",
  risk: "write_local",
  kind: "edit",
  title: ({ path }) => path,
  properties: {
    path: { type: "string" },
    content: { type: "string", description: "The complete text, without line numbers or placeholders" },
    append: { type: "boolean", description: "Add content to the end" },
    overwrite: { type: "boolean", description: "Discard content that you have not read" },
  },
  required: ["path", "content"],
  aliases: { file_path: "path", contents: "content", file_text: "content" },
  repair: withJsonContent,
  check({ append, overwrite }) {
    if (append && overwrite) throw invalid("append keeps the content, and overwrite discards it. Give one of them.");
  },
  targets: ({ path }) => [{ kind: "path", path, write: true }],
  ...editing(async () => (await import("./edit/plans.js")).planWrite),
});
