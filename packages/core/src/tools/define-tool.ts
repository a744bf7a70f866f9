import { AgentError } from "../agent-error.js";
import type { Target } from "../protocol/calls.js";
import { ToolErrorCode, type ToolResult } from "../protocol/calls.js";
import { toolError, toToolResult } from "./result.js";
import type { CallSite, Tool, ToolContext } from "./tool.js";

type Checked<Args> = { value: Args; issues?: undefined } | { issues: readonly { message: string }[] };

/** A Standard Schema that can also write itself as JSON Schema, as those of zod 4 can. */
export interface StandardSchema<Args> {
  "~standard": {
    validate(value: unknown): Checked<Args> | Promise<Checked<Args>>;
    jsonSchema: { input(options: { target: "draft-07" }): Record<string, unknown> };
    types?: { output: Args };
  };
}

export interface ToolDefinition<Args>
  extends Pick<Tool, "name" | "description" | "risk" | "requireApproval" | "normalize">,
    Pick<Tool, "kind" | "traits" | "sequential" | "delegates"> {
  /** A Standard Schema, from which `Args` is inferred, or JSON Schema. */
  parameters: StandardSchema<Args> | (Record<string, unknown> & { "~standard"?: never });
  /** A returned string is a success. */
  execute(args: Args, context?: ToolContext): ToolResult | string | Promise<ToolResult | string>;
  /** See `Tool.title`. */
  title?: string | ((args: Partial<Args>) => string | undefined);
  /** See `Tool.targets`. */
  targets?(args: Args, site?: CallSite): Target[];
  /** See `Tool.preview`. */
  preview?(args: Args, context?: ToolContext): ToolResult | string | Promise<ToolResult | string>;
}

/** Makes a `Tool` with typed arguments. */
export function defineTool<Args = Record<string, unknown>>(definition: ToolDefinition<Args>): Tool {
  const { parameters, execute, title, targets, preview, ...rest } = definition;
  const standard = parameters?.["~standard"];
  if (standard && !standard.jsonSchema) {
    throw new AgentError(
      "invalid_tool",
      `The schema of tool "${rest.name}" cannot be written as JSON Schema. Use zod 4.2 or later, or JSON Schema.`,
    );
  }
  // A transform runs once for a call, so that permissions judge the very values that the tool gets.
  const parsed = new WeakMap<object, Checked<Args>>();
  const check = (args: Record<string, unknown>): Checked<Args> | Promise<Checked<Args>> =>
    parsed.get(args) ?? standard?.validate(args) ?? { value: args as Args };
  const parse: Tool["parse"] = async (given) => {
    const args = { ...given };
    const checked = await check(args);
    if (checked.issues) throw new AgentError("invalid_arguments", describeIssues(checked.issues));
    parsed.set(args, checked);
    return args;
  };
  const typed =
    (run: ToolDefinition<Args>["execute"]): Tool["execute"] =>
    async (args, context) => {
      const checked = standard ? await check(args) : { value: args as Args };
      if (!checked.issues) return toToolResult(await run(checked.value, context));
      const problems = describeIssues(checked.issues);
      return toolError(ToolErrorCode.VALIDATION_ERROR, `Invalid arguments for ${rest.name}: ${problems}`);
    };
  const judged: Tool["targets"] = (args, site) => {
    const checked = check(args);
    return targets?.("value" in checked ? checked.value : (args as Args), site) ?? [];
  };
  const { $schema: _, ...schema } = standard?.jsonSchema.input({ target: "draft-07" }) ?? {};
  return {
    ...rest,
    parameters: standard ? schema : (parameters as Record<string, unknown>),
    execute: typed(execute),
    ...(standard && { parse }),
    ...(title && { title: title as Tool["title"] }),
    ...(targets && { targets: judged }),
    ...(preview && { preview: typed(preview) }),
  };
}

function describeIssues(issues: readonly { message: string }[]): string {
  return issues.map((issue) => issue.message).join("; ");
}
