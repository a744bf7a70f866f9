import { join } from "node:path";
import {
  AgentError,
  errorMessage,
  type Tool,
  type ToolContext,
  ToolErrorCode,
  type ToolResult,
  toolError,
} from "@zq/core";
import type { Elicitation, ElicitationResult } from "./connection/connection.js";
import type { ServerLink } from "./connection/server-link.js";
import type { McpOptions, McpServerConfig } from "./options.js";
import { elicit } from "./tools/elicit.js";
import { listTools } from "./tools/list-tools.js";
import { OpenCall } from "./tools/open-call.js";
import { toToolResult } from "./tools/to-tool-result.js";
import { toolName } from "./tools/tool-name.js";

const QUIET_SECONDS = 60;
/** JSON-RPC's codes for a request that the server understood and turned down. */
const REFUSALS: unknown[] = [-32601, -32602];

/** One MCP server. It connects, and loads the SDK, on first use. */
export class McpClient {
  /** Called when the server says that its tools have changed, or a call has started it again. */
  onToolsChanged?: () => void;
  /** Called when the server ends by itself. The next call starts it again. */
  onLost?: (reason: string) => void;
  readonly #config: McpServerConfig;
  readonly #options: McpOptions;
  readonly #calls = new Set<OpenCall>();
  #link: Promise<ServerLink> | undefined;
  #lost = false;

  constructor(
    readonly name: string,
    config: McpServerConfig,
    options: McpOptions = {},
  ) {
    this.#config = config;
    this.#options = options;
  }

  /** The server's tools, named `mcp__<server>__<tool>` and ready to register. */
  async listTools(): Promise<Tool[]> {
    try {
      return (await (await this.#linked()).use(listTools)).map(({ name, ...rest }) => ({
        ...rest,
        name: toolName(this.name, name),
        // A server's own word that a tool only reads is no reason to skip the approval.
        risk: "exec",
        execute: (args, context) => this.callTool(name, args, context),
      }));
    } catch (error) {
      throw new AgentError(AgentError.is(error) ? error.code : "mcp_failed", this.#describe(error), { cause: error });
    }
  }

  /** Calls a tool by the server's own name for it. A failure is a result, and a call that may have run is never resent. */
  async callTool(name: string, args: Record<string, unknown>, context?: ToolContext): Promise<ToolResult> {
    const call = new OpenCall(this.#config.timeoutSeconds ?? QUIET_SECONDS, context);
    this.#calls.add(call);
    try {
      const result = await (await this.#linked()).use((connection) => connection.callTool(name, args, call.options));
      if (this.#lost) this.onToolsChanged?.();
      this.#lost = false;
      return toToolResult(result, context?.host.stateDir && join(context.host.stateDir, "spill"));
    } catch (error) {
      if (AgentError.is(error) || REFUSALS.includes((error as { code?: unknown }).code)) {
        return toolError(ToolErrorCode.EXECUTION_FAILURE, this.#describe(error));
      }
      const { aborted, reason } = call.options.signal;
      const code = context?.signal.aborted ? ToolErrorCode.EXECUTION_FAILURE : ToolErrorCode.INTERNAL_ERROR;
      return toolError(code, `${this.#describe(aborted ? reason : error)}\nCheck whether the call took effect.`);
    } finally {
      call.end();
      this.#calls.delete(call);
    }
  }

  /** Signs in with OAuth. `authorize` shows the page to the user, whose browser then comes back to a loopback port. */
  async login(authorize: NonNullable<McpOptions["authorize"]>): Promise<void> {
    await (await this.#linked()).login(authorize, () => this.listTools());
  }

  /** Ends the session, or the process with all that it started. */
  async close(): Promise<void> {
    await (await this.#link)?.close();
  }

  #linked(): Promise<ServerLink> {
    this.#link ??= import("./connection/server-link.js").then(
      ({ ServerLink }) =>
        new ServerLink(this.#config, this.#options, {
          toolsChanged: () => this.onToolsChanged?.(),
          lost: (reason) => {
            this.#lost = true;
            this.onLost?.(this.#describe(reason));
          },
          elicit: (request) => this.#elicit(request),
        }),
    );
    return this.#link;
  }

  /** The request does not name its call, so it is declined when that could be any of several sessions'. */
  async #elicit(request: Elicitation): Promise<ElicitationResult> {
    const calls = [...this.#calls];
    const context = calls[0]?.context;
    if (!calls[0] || !context || calls.some((call) => call.context?.sessionId !== context.sessionId)) {
      return { action: "decline" };
    }
    return calls[0].paused(() => elicit(this.name, request, context));
  }

  #describe(error: unknown): string {
    const cause = error instanceof TypeError && error.message === "fetch failed" ? error.cause : error;
    return `MCP server ${this.name}: ${errorMessage(cause).slice(0, 1500)}`;
  }
}
