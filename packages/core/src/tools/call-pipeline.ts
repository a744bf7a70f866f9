import { errorMessage } from "../agent-error.js";
import { isRecord } from "../is-record.js";
import type { Target, ToolCall } from "../protocol/calls.js";
import { ToolErrorCode, type ToolResult } from "../protocol/calls.js";
import { CircuitBreaker } from "./circuit-breaker.js";
import { ToolErrorTracker } from "./error-tracker.js";
import { ToolOutputTruncator } from "./output-truncator.js";
import { toolError, toToolResult } from "./result.js";
import { targetOf } from "./target-of.js";
import type { CallSite, Tool, ToolContext } from "./tool.js";
import { validateToolArgs } from "./validate-tool-args.js";

export interface PreparedCall {
  tool: Tool;
  arguments: Record<string, unknown>;
  targets: Target[];
  hasTool?(name: string): boolean;
}

/**
 * The one path of every call. `prepare` parses, looks up, validates and asks the breaker; `execute` runs and
 * truncates. The engine authorises and journals between the two. Neither throws.
 */
export class CallPipeline {
  readonly errors: ToolErrorTracker = new ToolErrorTracker();
  readonly #breakers = new Map<string, CircuitBreaker>();

  resetBreakers(): void {
    this.#breakers.clear();
  }

  /** For a model's call, which the tool's own `parse` may refuse too. */
  async prepare(
    call: Omit<ToolCall, "id">,
    tools: readonly Tool[],
    site: CallSite,
  ): Promise<PreparedCall | ToolResult> {
    const valid = this.#validate(call, tools, site);
    if (!("tool" in valid)) return valid;
    const { tool } = valid;
    const hasTool = (name: string): boolean => tools.some((offered) => offered.name === name);
    try {
      const args = tool.parse ? await tool.parse(valid.arguments, { ...site, hasTool }) : valid.arguments;
      return { tool, arguments: args, targets: tool.targets?.(args, site) ?? [], hasTool };
    } catch (error) {
      return this.#invalid(call, error, refusedTarget(call, tools, site));
    }
  }

  /** For a program's own call. */
  prepareDirect(call: Omit<ToolCall, "id">, tools: readonly Tool[]): PreparedCall | ToolResult {
    const valid = this.#validate(call, tools);
    try {
      return "tool" in valid ? { ...valid, targets: valid.tool.targets?.(valid.arguments) ?? [] } : valid;
    } catch (error) {
      return this.#invalid(call, error, refusedTarget(call, tools));
    }
  }

  #invalid({ name, arguments: args }: Omit<ToolCall, "id">, error: unknown, target: string): ToolResult {
    const text = `Invalid arguments for ${name}: ${errorMessage(error)}`;
    return this.#track(name, args, target, toolError(ToolErrorCode.VALIDATION_ERROR, text));
  }

  #validate(
    call: Omit<ToolCall, "id">,
    tools: readonly Tool[],
    site?: CallSite,
  ): Omit<PreparedCall, "targets"> | ToolResult {
    const { name } = call;
    const refuse = (code: ToolErrorCode, text: string): ToolResult =>
      this.#track(name, call.arguments, refusedTarget(call, tools, site), toolError(code, text));
    if (call.invalidArguments !== undefined) {
      const sent = call.invalidArguments.slice(0, 200);
      return refuse(
        ToolErrorCode.ARGUMENTS_PARSE_ERROR,
        `The arguments for ${name} are not valid JSON for an object: ${sent}\nCall it again with one JSON object.`,
      );
    }
    const tool = tools.find((candidate) => candidate.name === name);
    if (!tool) {
      const names = tools.map((candidate) => candidate.name).join(", ") || "none";
      return refuse(ToolErrorCode.UNKNOWN_TOOL, `Unknown tool "${name}". Available tools: ${names}.`);
    }
    try {
      const args = (isRecord(call.arguments) && tool.normalize?.(call.arguments)) || call.arguments;
      const { valid, errors } = validateToolArgs(tool, args);
      if (!valid) {
        const lines = errors.slice(0, 10).map(({ path, message }) => `- ${path ? `${path}: ` : ""}${message}`);
        const known = Object.keys(tool.parameters.properties ?? {}).join(", ") || "no arguments";
        const text = `Invalid arguments for ${name}:\n${lines.join("\n")}\nIt takes: ${known}. Correct the call.`;
        return refuse(ToolErrorCode.VALIDATION_ERROR, text);
      }
      if (!this.#breaker(name).available) {
        const text = `${name} keeps failing and is blocked until the user's next message. Try another way.`;
        return toolError(ToolErrorCode.CIRCUIT_OPEN, text);
      }
      return { tool, arguments: args };
    } catch (error) {
      return this.#invalid(call, error, refusedTarget(call, tools, site));
    }
  }

  async execute(
    { tool, arguments: args, targets }: PreparedCall,
    context?: ToolContext,
    limit: (output: string, toolName: string) => string | Promise<string> = (...given) =>
      new ToolOutputTruncator().truncate(...given),
  ): Promise<ToolResult> {
    let result: ToolResult;
    let fault: boolean;
    try {
      result = toToolResult(await tool.execute(args, context));
      fault = result.errorCode === ToolErrorCode.INTERNAL_ERROR;
    } catch (error) {
      result = toolError(ToolErrorCode.EXECUTION_FAILURE, `${tool.name} failed: ${errorMessage(error)}`);
      fault = true;
    }
    const breaker = this.#breaker(tool.name);
    if (fault) breaker.recordFailure();
    else breaker.recordSuccess();

    const content = await limit(result.content, tool.name);
    const target = targetOf(targets, args, context?.workspace);
    return this.#track(tool.name, args, target, content === result.content ? result : truncated(result, content));
  }

  #breaker(toolName: string): CircuitBreaker {
    const breaker = this.#breakers.get(toolName) ?? new CircuitBreaker({ toolName });
    this.#breakers.set(toolName, breaker);
    return breaker;
  }

  #track(name: string, args: object, target: string, result: ToolResult): ToolResult {
    if (!result.success) {
      const { failureThreshold, failureCount, state } = this.#breaker(name).getStatus();
      const retries = Math.max(0, failureThreshold - failureCount);
      this.errors.recordFailure(name, args, result.content, retries, state, target);
    } else {
      this.errors.recordSuccess(name, target);
    }
    return result;
  }
}

/** The target of a call that was refused, as far as its arguments tell. */
function refusedTarget(call: Omit<ToolCall, "id">, tools: readonly Tool[], site?: CallSite): string {
  const tool = tools.find(({ name }) => name === call.name);
  if (!tool || call.invalidArguments !== undefined) return "";
  try {
    const args = tool.normalize?.(call.arguments) ?? call.arguments;
    // A tool's own `targets` may count on valid arguments, so it is not asked.
    if (!tool.targets) return targetOf([], args);
    const { path, command } = args;
    if (typeof command === "string") return targetOf([{ kind: "command", command }], args);
    return typeof path === "string" ? targetOf([{ kind: "path", path, write: false }], args, site?.workspace) : "";
  } catch {
    return "";
  }
}

function truncated(result: ToolResult, content: string): ToolResult {
  if (!result.success) return { ...result, content };
  return { ...result, content, severity: "warning", errorCode: ToolErrorCode.TRUNCATED_OUTPUT };
}
