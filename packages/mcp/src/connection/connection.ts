import type { OAuthClientProvider } from "@modelcontextprotocol/sdk/client/auth.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import type { jsonSchemaValidator } from "@modelcontextprotocol/sdk/validation";

export const CLIENT_INFO = { name: "zqagent", version: "1" };

export function capabilitiesOf({ roots }: ConnectionHandlers, listChanged?: true): ClientCapabilities {
  return { elicitation: { form: {}, url: {} }, ...(roots && { roots: { listChanged } }) };
}

interface ClientCapabilities {
  elicitation: Record<"form" | "url", Record<string, never>>;
  roots?: { listChanged?: boolean };
}

/** Results go to a model as text, so a server's slip in an output schema is no reason to lose one. */
export const ACCEPT_ANY_OUTPUT: jsonSchemaValidator = {
  getValidator: () => (data) => ({ valid: true, data: data as never, errorMessage: undefined }),
};

export interface CallOptions {
  signal: AbortSignal;
  timeout: number;
  onprogress(progress: { progress: number; total?: number; message?: string }): void;
}

/** What a server can list. Each is also the key of the items in a page. */
export type ListKind = "tools" | "prompts" | "resources" | "resourceTemplates";

/** What both SDKs are reduced to. Everything in a result comes from the server, unchecked. */
export interface Connection {
  instructions: string | undefined;
  /** One page. It is empty if the server does not declare that kind. */
  list(kind: ListKind, cursor?: string, signal?: AbortSignal): Promise<Record<string, unknown>>;
  callTool(name: string, args: Record<string, unknown>, options: CallOptions): Promise<Record<string, unknown>>;
  /** For a tool that runs only as a task. The revision 2026-07-28 has none. */
  callAsTask?: Connection["callTool"];
  readResource(uri: string, options: CallOptions): Promise<Record<string, unknown>>;
  getPrompt(name: string, args: Record<string, string>, options: CallOptions): Promise<Record<string, unknown>>;
  /** Missing where the server asks for the roots each time that it needs them. */
  rootsChanged?(): Promise<void>;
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
  /** Its tools, prompts or resources have changed. */
  listChanged(): void;
  roots?(): { uri: string; name: string }[];
  elicit(request: Elicitation): Promise<ElicitationResult>;
  closed(): void;
  /** Gives the attempt up. */
  signal: AbortSignal;
  timeoutMs: number;
}

export interface HttpRoute {
  url: URL;
  options: { fetch: typeof fetch; authProvider?: OAuthClientProvider };
}

/** How to reach a server: a transport of our own, or an address for the SDK's. */
export type Route = { transport: Transport } | HttpRoute;
