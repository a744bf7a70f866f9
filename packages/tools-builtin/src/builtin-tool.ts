import type { Target } from "@zq/core";
import {
  AgentError,
  defineTool,
  type Tool,
  type ToolContext,
  ToolErrorCode,
  type ToolResult,
  toolError,
} from "@zq/core";

type Run<Args> = (args: Args, context?: ToolContext) => Promise<ToolResult | string>;

interface Property {
  type: "string" | "integer" | "number" | "boolean" | "array";
  [keyword: string]: unknown;
}

interface BuiltinDefinition<Args> extends Pick<Tool, "name" | "description" | "risk" | "sequential"> {
  properties: { [Name in keyof Args]-?: Property };
  required: (keyof Args & string)[];
  /** Names that models bring from other agents, and ours for each. They are accepted and never advertised. */
  aliases?: Record<string, keyof Args & string>;
  targets?(args: Args): Target[];
  preview?: Run<Args>;
  execute: Run<Args>;
}

/** Defines a built-in tool. An `AgentError` that it throws is an ordinary failed result, and no fault of the tool. */
export function builtinTool<Args>(definition: BuiltinDefinition<Args>): Tool {
  const { properties, required, aliases = {}, execute, preview, ...rest } = definition;
  return defineTool<Args>({
    ...rest,
    parameters: { type: "object", properties, ...(required.length > 0 && { required }) },
    normalize: (args) => normalize(args, properties, aliases),
    execute: reporting(execute),
    preview: preview && reporting(preview),
  });
}

function reporting<Args>(run: Run<Args>): Run<Args> {
  return async (args, context) => {
    try {
      return await run(args, context);
    } catch (error) {
      if (AgentError.is(error)) return toolError(ToolErrorCode.EXECUTION_FAILURE, error.message);
      throw error;
    }
  };
}

function normalize(
  args: Record<string, unknown>,
  properties: Record<string, Property>,
  aliases: Record<string, string>,
): Record<string, unknown> {
  const entries = Object.entries(args).flatMap(([given, value]): [string, unknown][] => {
    const alias = Object.hasOwn(aliases, given) ? aliases[given] : undefined;
    if (value === null || (alias !== undefined && args[alias] != null)) return [];
    const name = alias ?? given;
    return [[name, coerce(value, properties[name]?.type)]];
  });
  return Object.fromEntries(entries);
}

function coerce(value: unknown, type: Property["type"] | undefined): unknown {
  if (typeof value !== "string" || type === undefined || type === "string") return value;
  try {
    return JSON.parse(type === "boolean" ? value.toLowerCase() : value);
  } catch {
    return value;
  }
}
