import type { Tool } from "@zq/core";
import { builtinTool } from "../builtin-tool.js";
import { readText } from "./text-file.js";

export const ReadFileTool: Tool = builtinTool<{ path: string; start_line?: number; max_lines?: number }>({
  name: "read_file",
  description: "Read a text file, with line numbers.",
  risk: "read",
  properties: {
    path: { type: "string" },
    start_line: { type: "integer", minimum: 1 },
    max_lines: { type: "integer", minimum: 1 },
  },
  required: ["path"],
  aliases: { file_path: "path", offset: "start_line", limit: "max_lines" },
  targets: ({ path }) => [{ kind: "path", path, write: false }],
  async execute({ path, start_line = 1, max_lines = 2000 }, context) {
    const lines = (await readText(path, context)).split("\n").slice(start_line - 1, start_line - 1 + max_lines);
    return lines.map((line, index) => `${start_line + index}\t${line}`).join("\n");
  },
});
