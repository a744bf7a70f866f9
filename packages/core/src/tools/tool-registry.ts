import { AgentError } from "../agent-error.js";
import type { ToolSchema } from "../model/messages.js";
import type { ToolResult } from "../protocol/calls.js";
import { CallPipeline } from "./call-pipeline.js";
import type { ToolErrorTracker } from "./error-tracker.js";
import type { Tool, ToolContext, ToolFilter } from "./tool.js";
import type { ToolMetadata, ToolSpec } from "./tool-spec.js";
import { type Registration, registerFunction, registerTool } from "./tool-spec.js";

/** One table of tools. `lookup` and `getAll` show it as `Tool`s, `get` and `list` as `ToolSpec`s. */
export class ToolRegistry {
  readonly #table = new Map<string, Registration>();
  readonly #disabled = new Set<string>();
  readonly #pipeline = new CallPipeline();

  /** The failures of calls made through `execute`. A session tracks its own. */
  get errors(): ToolErrorTracker {
    return this.#pipeline.errors;
  }

  /** Adds a tool, or replaces the one of that name. Throws if its schema is invalid. */
  register(tool: Tool, source?: string): void;
  register(func: ToolSpec["func"], metadata: ToolMetadata, schema?: ToolSchema, source?: string): ToolSpec;
  register(
    first: Tool | ToolSpec["func"],
    second?: ToolMetadata | string,
    schema?: ToolSchema,
    source?: string,
  ): ToolSpec {
    const added =
      typeof first === "function"
        ? registerFunction(first, second as ToolMetadata, schema, source)
        : registerTool(first, typeof second === "string" ? second : undefined);
    const { name } = added.spec;
    const present = this.#table.get(name);
    if (present && isMcp(added.spec) && !isMcp(present.spec)) {
      throw new AgentError(
        "invalid_tool",
        `An MCP server cannot replace the tool "${name}". Rename the server's tool.`,
      );
    }
    this.#table.set(name, added);
    return added.spec;
  }

  registerAll(tools: Tool[]): void {
    for (const tool of tools) this.register(tool);
  }

  remove(name: string): boolean {
    this.#disabled.delete(name);
    return this.#table.delete(name);
  }

  has(name: string): boolean {
    return this.#table.has(name);
  }

  /** Hides a tool from the next model request. Returns whether it exists. */
  disable(name: string): boolean {
    if (this.has(name)) this.#disabled.add(name);
    return this.has(name);
  }

  /** Returns whether the tool was disabled. */
  enable(name: string): boolean {
    return this.#disabled.delete(name);
  }

  isDisabled(name: string): boolean {
    return this.#disabled.has(name);
  }

  lookup(name: string): Tool | undefined {
    return this.#table.get(name)?.tool;
  }

  get(name: string): ToolSpec | undefined {
    return this.#table.get(name)?.spec;
  }

  /** Disabled tools included. */
  getAll(): Tool[] {
    return [...this.#table.values()].map(({ tool }) => tool);
  }

  /** Disabled tools included. */
  list(): ToolSpec[] {
    return [...this.#table.values()].map(({ spec }) => ({ ...spec }));
  }

  /** Disabled tools included. */
  names(): string[] {
    return [...this.#table.keys()];
  }

  /** The enabled tools, as the model sees them. */
  schemas(): ToolSchema[] {
    return this.#enabled().map(({ spec }) => spec.schema);
  }

  /** Validates and runs a call, without asking anyone. A wrong call or a failing tool gives a failed result. */
  async execute(name: string, args: Record<string, unknown>, context?: ToolContext): Promise<ToolResult> {
    const tools = this.#enabled().map(({ tool }) => tool);
    const prepared = this.#pipeline.prepareDirect({ name, arguments: args }, tools);
    return "tool" in prepared ? this.#pipeline.execute(prepared, context) : prepared;
  }

  /** Lets `execute` try tools again that it has blocked after repeated faults. */
  resetBreakers(): void {
    this.#pipeline.resetBreakers();
  }

  /** A new registry of the enabled tools that pass, with fresh breakers. */
  forSubAgent(filter: ToolFilter): ToolRegistry {
    const child = new ToolRegistry();
    for (const row of this.#enabled()) if (filter(row.tool)) child.#table.set(row.tool.name, row);
    return child;
  }

  #enabled(): Registration[] {
    return [...this.#table.values()].filter(({ tool }) => !this.#disabled.has(tool.name));
  }
}

function isMcp({ source }: ToolSpec): boolean {
  return source?.startsWith("mcp:") ?? false;
}
