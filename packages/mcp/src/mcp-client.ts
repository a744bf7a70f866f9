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
import { promptBlocks } from "./catalog/prompt-blocks.js";
import { type McpCatalog, readCatalog } from "./catalog/read-catalog.js";
import type { CallOptions, Connection, Elicitation, ElicitationResult } from "./connection/connection.js";
import type { ServerLink } from "./connection/server-link.js";
import type { McpOptions, McpServerConfig } from "./options.js";
import { elicit } from "./tools/elicit.js";
import { listTools } from "./tools/list-tools.js";
import { type CallContext, OpenCall } from "./tools/open-call.js";
import { toToolResult } from "./tools/to-tool-result.js";
import { toolName } from "./tools/tool-name.js";

const QUIET_SECONDS = 60;
/** JSON-RPC's codes for a request that the server understood and turned down. */
const REFUSALS: unknown[] = [-32601, -32602];

/** One MCP server. It connects, and loads the SDK, on first use. */
export class McpClient {
  /** Called when the server says that its tools, prompts or resources have changed, or a call has started it again. */
  onToolsChanged?: () => void;
  /** Called when the server ends by itself. The next call starts it again. */
  onLost?: (reason: string) => void;
  readonly #config: McpServerConfig;
  readonly #options: McpOptions;
  readonly #calls = new Set<OpenCall>();
  /** The tools that run only as tasks. */
  #tasks = new Set<string>();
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
      const listed = await (await this.#linked()).use(listTools);
      this.#tasks = new Set(listed.flatMap(({ name, isTask }) => (isTask ? name : [])));
      return listed
        .filter(({ name }) => isEnabled(name, this.#config))
        .map(({ name, description, parameters }) => ({
          description,
          parameters,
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
  callTool(name: string, args: Record<string, unknown>, context?: ToolContext): Promise<ToolResult> {
    return this.#call(context, (connection, options) => {
      const call = (this.#tasks.has(name) && connection.callAsTask) || connection.callTool;
      return call(name, args, options);
    });
  }

  /** Its instructions, prompts and resources. */
  async catalog(): Promise<McpCatalog> {
    return (await this.#linked()).use(readCatalog);
  }

  /** A failure is a result. */
  readResource(uri: string, context?: CallContext): Promise<ToolResult> {
    return this.#call(context, async (connection, options) => {
      const { contents } = await connection.readResource(uri, options);
      return { content: [contents ?? []].flat().map((resource) => ({ type: "resource", resource })) };
    });
  }

  /** A prompt's messages as one text. A failure is a result. */
  getPrompt(name: string, args: Record<string, string>, context?: CallContext): Promise<ToolResult> {
    return this.#call(context, async (connection, options) => ({
      content: promptBlocks(await connection.getPrompt(name, args, options)),
    }));
  }

  async #call(
    context: CallContext | undefined,
    send: (connection: Connection, options: CallOptions) => Promise<Record<string, unknown>>,
  ): Promise<ToolResult> {
    const call = new OpenCall(this.#config.timeoutSeconds ?? QUIET_SECONDS, context);
    let releaseRoots: (() => void) | undefined;
    try {
      const link = await this.#linked();
      releaseRoots = await call.paused(() => link.holdRoots(context?.sessionId, call.options.signal));
      this.#calls.add(call);
      const result = await link.use((connection) => send(connection, call.options));
      if (this.#lost) this.onToolsChanged?.();
      this.#lost = false;
      return toToolResult(result, context?.host?.stateDir && join(context.host.stateDir, "spill"));
    } catch (error) {
      if (AgentError.is(error) || REFUSALS.includes((error as { code?: unknown }).code)) {
        return toolError(ToolErrorCode.EXECUTION_FAILURE, this.#describe(error));
      }
      const { aborted, reason } = call.options.signal;
      const code = context?.signal.aborted ? ToolErrorCode.EXECUTION_FAILURE : ToolErrorCode.INTERNAL_ERROR;
      return toolError(code, `${this.#describe(aborted ? reason : error)}\nCheck whether the call took effect.`);
    } finally {
      releaseRoots?.();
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
          listChanged: () => this.onToolsChanged?.(),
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
    const ask = context?.request;
    if (!calls[0] || !ask || calls.some((call) => call.context?.sessionId !== context.sessionId)) {
      return { action: "decline" };
    }
    return calls[0].paused(() => elicit(this.name, request, ask));
  }

  #describe(error: unknown): string {
    const cause = error instanceof TypeError && error.message === "fetch failed" ? error.cause : error;
    return `MCP server ${this.name}: ${errorMessage(cause).slice(0, 1500)}`;
  }
}

function isEnabled(tool: string, { enabledTools, disabledTools }: McpServerConfig): boolean {
  return (enabledTools?.includes(tool) ?? true) && !disabledTools?.includes(tool);
}
