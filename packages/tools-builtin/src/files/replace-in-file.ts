import { AgentError, type Tool } from "@zq/core";
import { createPatch } from "diff";
import { builtinTool } from "../builtin-tool.js";
import { readText, writeText } from "./text-file.js";

interface Args {
  path: string;
  old: string;
  new: string;
  replace_all?: boolean;
}

export const EditFileTool: Tool = builtinTool<Args>({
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
  async preview(args, context) {
    const text = await readText(args.path, context);
    return createPatch(args.path, text, replaced(text, args));
  },
  async execute(args, context) {
    await writeText(args.path, replaced(await readText(args.path, context), args), context);
    return `Edited ${args.path}.`;
  },
});

function replaced(text: string, args: Args): string {
  const parts = text.split(args.old);
  if (parts.length === 2 || (parts.length > 2 && args.replace_all)) return parts.join(args.new);
  throw new AgentError("no_match", `The text occurs ${parts.length - 1} times in ${args.path}. Read it and try again.`);
}
