import type { Tool } from "@zq/core";
import { createPatch } from "diff";
import { builtinTool } from "../builtin-tool.js";
import { readText, writeText } from "./text-file.js";

export const WriteFileTool: Tool = builtinTool<{ path: string; content: string }>({
  name: "write_file",
  description: "Create a file or replace all of it.",
  risk: "write_local",
  properties: { path: { type: "string" }, content: { type: "string" } },
  required: ["path", "content"],
  aliases: { file_path: "path" },
  targets: ({ path }) => [{ kind: "path", path, write: true }],
  preview: async ({ path, content }, context) =>
    createPatch(path, await readText(path, context).catch(() => ""), content),
  async execute({ path, content }, context) {
    await writeText(path, content, context);
    return `Wrote ${path}.`;
  },
});
