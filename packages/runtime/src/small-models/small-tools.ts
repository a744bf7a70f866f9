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
  schema("replace_in_file", "Change a part of an existing file: replaces the text old with the text new.", {
    path,
    old: "The exact lines to change, copied from the file",
    new: "The lines to put in their place",
  }),
  schema("write_file", "Create a new file, or replace the whole content of a file.", {
    path,
    content: "The complete content of the file",
  }),
  schema("run_shell", "Run a shell command, such as to run a program or its tests, or to move or delete a file.", {
    command: "The command",
  }),
]);
