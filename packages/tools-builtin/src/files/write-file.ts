import type { Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import { editing } from "./edit/editing.js";

export const WriteFileTool: Tool = builtinTool<{ path: string; content: string }>({
  name: "write_file",
  description: "Create a file or replace all of it.",
  risk: "write_local",
  properties: { path: { type: "string" }, content: { type: "string" } },
  required: ["path", "content"],
  aliases: { file_path: "path" },
  targets: ({ path }) => [{ kind: "path", path, write: true }],
  ...editing(async () => (await import("./edit/plans.js")).planWrite),
});
