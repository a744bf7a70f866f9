import {
  AgentError,
  type CallSite,
  defineTool,
  type Target,
  type Tool,
  type ToolContext,
  ToolErrorCode,
  type ToolResult,
  toolError,
} from "@zq/core";
import { checkAllApplied, checkTypes, normalizeArguments, type Property } from "./arguments.js";

type Run<Args> = (args: Args, context?: ToolContext) => Promise<ToolResult | string>;

interface BuiltinDefinition<Args>
  extends Pick<Tool, "name" | "description" | "risk" | "kind" | "traits" | "delegates"> {
  title?(args: Partial<Args>): string | undefined;
  properties: { [Name in keyof Args]-?: Property };
  required: (keyof Args & string)[];
  /** Properties that models bring from other agents. They are applied, and left out of the schema. */
  unadvertised?: (keyof Args & string)[];
  /** Other agents' names for our properties. */
  aliases?: Record<string, keyof Args & string>;
  /** Mends the arguments, once they have our names. What it throws refuses the call. */
  repair?(args: Record<string, unknown>): Record<string, unknown>;
  /** Throws to refuse a model's call before anyone is asked, as when its arguments do not go together. */
  check?(args: Args, site?: CallSite): void;
  targets?(args: Args, site?: CallSite): Target[];
  preview?: Run<Args>;
  execute: Run<Args>;
}

/**
 * Defines a built-in tool. Each argument of a model's call is applied, or the call is refused. An `AgentError` that
 * the tool throws is an ordinary failed result, and no fault of the tool.
 */
export function builtinTool<Args>(definition: BuiltinDefinition<Args>): Tool {
  const {
    properties,
    required,
    unadvertised = [],
    aliases = {},
    repair,
    check,
    execute,
    preview,
    ...rest
  } = definition;
  const signature = { properties, aliases };
  const shown = Object.entries(properties).filter(([name]) => !unadvertised.some((other) => other === name));
  const tool = defineTool<Args>({
    ...rest,
    parameters: { type: "object", properties: Object.fromEntries(shown), ...(required.length > 0 && { required }) },
    normalize(given) {
      const args = normalizeArguments(given, signature);
      return repair ? repair(args) : args;
    },
    execute: reporting(execute),
    preview: preview && reporting(preview),
  });
  const withEveryProperty = { ...tool, parameters: { type: "object", properties } };
  const advertised = shown.map(([name]) => name);
  return {
    ...tool,
    parse(args, site) {
      checkAllApplied(args, signature, advertised);
      if (unadvertised.some((name) => name in args)) checkTypes(args, withEveryProperty);
      check?.(args as Args, site);
      return args;
    },
  };
}

function reporting<Args>(run: Run<Args>): Run<Args> {
  return async (args, context) => {
    try {
      return await run(args, context);
    } catch (error) {
      if (AgentError.is(error, "invalid_arguments")) return toolError(ToolErrorCode.VALIDATION_ERROR, error.message);
      if (AgentError.is(error)) return toolError(ToolErrorCode.EXECUTION_FAILURE, error.message);
      throw error;
    }
  };
}
