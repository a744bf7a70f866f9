import type { ReasoningEffort, Risk } from "@zq/core";

export interface ModelConnection {
  baseURL: string;
  apiKey?: string;
  model: string;
  reasoningEffort?: ReasoningEffort;
}

/** The connection in use. Its key is never returned, nor the address of the operator's. */
export interface ModelInfo {
  /** `saved` through `model.set`, the server's `default`, or `none`. */
  source: "saved" | "default" | "none";
  baseURL?: string;
  model?: string;
  reasoningEffort?: ReasoningEffort;
  hasKey: boolean;
}

export interface ModelPreset {
  id: string;
  name: string;
  baseURL: string;
  needsKey: boolean;
  /** The one to suggest. */
  model?: string;
}

export interface AgentInfo {
  name: string;
  prompt: string;
  description?: string;
  model?: string;
  builtin: boolean;
}

export interface ToolInfo {
  name: string;
  description: string;
  /** `internal`, `mcp:<server>` or `cli:command`. */
  source: string;
  risk: Risk;
  enabled: boolean;
  /** For a command tool. */
  command?: string;
}

export type McpServerConfig =
  | { command: string; args?: string[]; env?: Record<string, string> }
  | { url: string; headers?: Record<string, string> };

/** The values of `env` and `headers` are never returned. */
export interface McpServerInfo {
  name: string;
  transport: "stdio" | "http";
  /** Its command line or URL. */
  target: string;
  enabled: boolean;
  /** `idle` connects when it is needed. */
  status: "idle" | "connecting" | "connected" | "failed" | "disabled" | "untrusted";
  error?: string;
  /** The names of its tools. */
  tools: string[];
}

export interface TrustInfo {
  /** What waits for trust, one line each. */
  pending: string[];
  hash: string;
}

export interface FileEntry {
  name: string;
  path: string;
  kind: "file" | "directory" | "link" | "other";
  size: number;
  modifiedAt: number;
}

export interface FolderListing {
  path: string;
  /** Folders first, then by name. */
  entries: FileEntry[];
  /** Whether the folder has more than the 5,000 that are listed. */
  truncated: boolean;
}
