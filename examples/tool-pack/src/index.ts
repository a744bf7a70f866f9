import { readFile, stat } from "node:fs/promises";
import { resolve } from "node:path";
import { defineTool, defineToolPack, type ToolContext, ToolErrorCode, type ToolResult, toolError } from "@zq/core";

const MAX_FILE_BYTES = 100_000_000;

interface Args {
  path: string;
  pointer?: string;
}

export default defineToolPack({
  name: "data",
  tools: ({ options }) => [
    defineTool<Args>({
      name: "json_peek",
      description:
        "Shows one part of a large JSON file, such as a lock file or an API dump: its value, or else its shape.",
      parameters: {
        type: "object",
        properties: {
          path: { type: "string" },
          pointer: { type: "string", description: "A JSON Pointer such as /items/0/name. The default is the root." },
        },
        required: ["path"],
      },
      // With these two, it needs no approval inside the workspace and is refused outside it.
      risk: "read",
      targets: ({ path }) => [{ kind: "path", path, write: false }],
      execute: (args, context) => peek(args, Number(options.maxLength ?? 2000), context),
    }),
  ],
});

async function peek(
  { path, pointer = "" }: Args,
  maxLength: number,
  context?: ToolContext,
): Promise<ToolResult | string> {
  const fail = (text: string): ToolResult => toolError(ToolErrorCode.EXECUTION_FAILURE, text);
  const file = resolve(context?.workspace ?? ".", path);
  let value: unknown;
  try {
    const stats = await stat(file);
    if (!stats.isFile() || stats.size > MAX_FILE_BYTES) return fail(`${path} is not a file of up to 100 MB. Use grep.`);
    value = JSON.parse((await readFile(file, "utf8")).replace(/^\uFEFF/, ""));
  } catch (error) {
    return fail(`${path} cannot be read as JSON (${(error as Error).message}). Look at it with read_file.`);
  }
  for (const step of pointer.split("/").filter(Boolean)) {
    const key = step.replaceAll("~1", "/").replaceAll("~0", "~");
    if (!Object.hasOwn(Object(value), key)) return fail(`There is no "${key}" in this:\n${outline(value)}`);
    value = (value as Record<string, unknown>)[key];
  }
  const whole = JSON.stringify(value, null, 1);
  return whole.length <= maxLength ? whole : outline(value);
}

function outline(value: unknown): string {
  if (typeof value !== "object" || value === null) return summary(value);
  const members = Object.entries(value).slice(0, Array.isArray(value) ? 3 : 50);
  return [summary(value), ...members.map(([key, member]) => `  ${key}: ${summary(member)}`)].join("\n");
}

function summary(value: unknown): string {
  if (Array.isArray(value)) return `array of ${value.length}`;
  if (typeof value === "object" && value !== null) return `object with ${Object.keys(value).length} keys`;
  return JSON.stringify(value).slice(0, 80);
}
