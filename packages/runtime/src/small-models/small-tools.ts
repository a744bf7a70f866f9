import type { ToolSchema } from "@zq/core";

function schema(name: string, description: string, parameters: Record<string, string>): [string, ToolSchema] {
  const properties = Object.entries(parameters).map(([key, text]) => [key, { type: "string", description: text }]);
  const object = { type: "object", properties: Object.fromEntries(properties), required: Object.keys(parameters) };
  return [name, { type: "function", function: { name, description, parameters: object } }];
}

const path = "Path of the file, relative to the workspace";

/** The built-in tools that a small model is shown, each with only the arguments that it needs. */
export const SMALL_TOOLS: ReadonlyMap<string, ToolSchema> = new Map([
  schema("read_file", "Show the content of a file.", { path }),
  schema("grep", "Find the files and lines that contain a text.", { pattern: "The text to find" }),
  schema("replace_in_file", "Change a word or a line in an existing file. It replaces old with new.", {
    path,
    old: "The exact text to change, copied from one line of the file",
    new: "The text to put in its place",
  }),
  schema("write_file", "Create a file, or rewrite a short file to add to it or to change several lines.", {
    path,
    content: "The complete content, with all the existing lines that should stay",
  }),
  schema("run_shell", "Run a shell command: a program or its tests, mv to rename a file, rm to delete one.", {
    command: "The command",
  }),
]);
