import type { OAuthClientProvider } from "@modelcontextprotocol/sdk/client/auth.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation";

export const CLIENT_INFO = { name: "zqagent", version: "1" };
export const CAPABILITIES = { elicitation: { form: {}, url: {} } };
export const CONNECT_TIMEOUT_MS = 60_000;

/** Results go to a model as text, so a server's slip in an output schema is no reason to lose one. */
export const ACCEPT_ANY_OUTPUT: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

export interface CallOptions {
  signal: AbortSignal;
  timeout: number;
  onprogress(progress: { progress: number; total?: number; message?: string }): void;
}

/** What both SDKs are reduced to. Everything in a result comes from the server, unchecked. */
export interface Connection {
  listTools(cursor?: string): Promise<{ tools?: unknown; nextCursor?: unknown }>;
  callTool(name: string, args: Record<string, unknown>, options: CallOptions): Promise<Record<string, unknown>>;
  close(): Promise<void>;
}

export interface Elicitation {
  message: string;
  url?: string;
  requestedSchema?: { properties: Record<string, object>; required?: string[] };
}

export type FieldValue = string | number | boolean | string[];
export type ElicitationResult = { action: "accept" | "decline" | "cancel"; content?: Record<string, FieldValue> };

export interface ConnectionHandlers {
  toolsChanged(): void;
  elicit(request: Elicitation): Promise<ElicitationResult>;
  closed(): void;
  /** Gives the attempt up. */
  signal: AbortSignal;
}

export interface HttpRoute {
  url: URL;
  options: { fetch: typeof fetch; authProvider?: OAuthClientProvider };
}

/** How to reach a server: a transport of our own, or an address for the SDK's. */
export type Route = { transport: Transport } | HttpRoute;
