import type { TokenUsage } from "@zq/core";

/** `null` means no limit. */
export interface Quotas {
  requestsPerMinute: number | null;
  concurrentTurns: number | null;
  tokensPerDay: number | null;
  storageBytes: number | null;
}

export interface Tenant {
  id: string;
  name: string;
  quotas: Quotas;
  used: { runningTurns: number; tokensToday: number; storageBytes: number };
  createdAt: number;
}

export interface Identity {
  /** The admin key manages tenants, and has no sessions of its own. */
  role: "tenant" | "admin";
  tenant?: Tenant;
  server: {
    version: string;
    singleUser: boolean;
    /** Whether the shell, command tools and stdio MCP servers are on. */
    processes: boolean;
    maxUploadBytes: number;
    /** The open folder, in single-user mode. */
    workspace?: string;
  };
}

export interface KeyInfo {
  id: string;
  name: string;
  /** Its last characters. */
  hint: string;
  createdAt: number;
  revokedAt?: number;
}

/** The key itself is shown this once. */
export interface NewKey extends KeyInfo {
  apiKey: string;
}

export interface UsageQuery {
  /** How many days, ending today. The default is 30. */
  days?: number;
}

export interface UsageDay extends TokenUsage {
  /** `YYYY-MM-DD`, in UTC. */
  day: string;
  turns: number;
}

export interface UsageReport {
  /** Every day of the span, the oldest first. */
  days: UsageDay[];
  total: TokenUsage & { turns: number };
}

export interface AuditQuery {
  session?: string;
  /** The `next` of the page before. */
  cursor?: string;
  /** The default is 100. */
  limit?: number;
}

export interface AuditEntry {
  id: string;
  at: number;
  tenantId: string;
  /** `key:<id>`, `admin`, or `policy` for what a rule decided. */
  actor: string;
  /** Such as `request.answered`, `tool.allowed`, `tool.denied`, `file.uploaded` or `key.revoked`. */
  action: string;
  /** What it concerned: a tool with its command or path, a file, a key. */
  subject: string;
  sessionId?: string;
  decision?: string;
  /** The permission rule that allowed, denied or asked. */
  rule?: string;
}

/** The latest first. */
export interface AuditPage {
  entries: AuditEntry[];
  next?: string;
}
