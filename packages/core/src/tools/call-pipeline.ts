import { errorMessage } from "../agent-error.js";
import { isRecord } from "../is-record.js";
import type { Target, ToolCall } from "../protocol/calls.js";
import { ToolErrorCode, type ToolResult } from "../protocol/calls.js";
import { CircuitBreaker } from "./circuit-breaker.js";
import { ToolErrorTracker } from "./error-tracker.js";
import { ToolOutputTruncator } from "./output-truncator.js";
import { toolError, toToolResult } from "./result.js";
import type { CallSite, Tool, ToolContext } from "./tool.js";
import { validateToolArgs } from "./validate-tool-args.js";

export interface PreparedCall {
  tool: Tool;
  arguments: Record<string, unknown>;
  targets: Target[];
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
    const valid = this.#validate(call, tools);
    if (!("tool" in valid)) return valid;
    const { tool } = valid;
    try {
      const args = tool.parse ? await tool.parse(valid.arguments, site) : valid.arguments;
      return { tool, arguments: args, targets: tool.targets?.(args, site) ?? [] };
    } catch (error) {
      return this.#invalid(call, error);
    }
  }

  /** For a program's own call. */
  prepareDirect(call: Omit<ToolCall, "id">, tools: readonly Tool[]): PreparedCall | ToolResult {
    const valid = this.#validate(call, tools);
    try {
      return "tool" in valid ? { ...valid, targets: valid.tool.targets?.(valid.arguments) ?? [] } : valid;
    } catch (error) {
      return this.#invalid(call, error);
    }
  }

  #invalid({ name, arguments: args }: Omit<ToolCall, "id">, error: unknown): ToolResult {
    const text = `Invalid arguments for ${name}: ${errorMessage(error)}`;
    return this.#track(name, args, toolError(ToolErrorCode.VALIDATION_ERROR, text));
  }

  #validate(call: Omit<ToolCall, "id">, tools: readonly Tool[]): Omit<PreparedCall, "targets"> | ToolResult {
    const { name } = call;
    const refuse = (code: ToolErrorCode, text: string): ToolResult =>
      this.#track(name, call.arguments, toolError(code, text));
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
      return this.#invalid(call, error);
    }
  }

  async execute(
    { tool, arguments: args }: PreparedCall,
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
    return this.#track(tool.name, args, content === result.content ? result : truncated(result, content));
  }

  #breaker(toolName: string): CircuitBreaker {
    const breaker = this.#breakers.get(toolName) ?? new CircuitBreaker({ toolName });
    this.#breakers.set(toolName, breaker);
    return breaker;
  }

  #track(name: string, args: object, result: ToolResult): ToolResult {
    const traceId = this.errors.getActiveTraceId(name);
    if (!result.success) {
      const { failureThreshold, failureCount, state } = this.#breaker(name).getStatus();
      this.errors.recordFailure(name, args, result.content, Math.max(0, failureThreshold - failureCount), state);
    } else if (traceId) {
      this.errors.recordRecovery(name, traceId, "A later call succeeded.");
    }
    return result;
  }
}

function truncated(result: ToolResult, content: string): ToolResult {
  if (!result.success) return { ...result, content };
  return { ...result, content, severity: "warning", errorCode: ToolErrorCode.TRUNCATED_OUTPUT };
}
