import type { Journal } from "@zq/core";

export interface SessionSummary {
  id: string;
  /** Its `title` setting, or else the start of its first message. */
  title: string;
  /** Milliseconds since the epoch. */
  updatedAt: number;
}

/** The storage of one session, held for writing until `close`. */
export interface OpenedJournal {
  journal: Journal;
  subagentJournal(sessionId: string): Journal | Promise<Journal>;
  close(): Promise<void>;
}

/** Where an agent keeps its sessions. */
export interface SessionStore {
  has(id: string): Promise<boolean>;
  /** Creates the session if it is new. */
  open(id: string, workspace: string): Promise<OpenedJournal>;
  /** A session to read from, also while another process holds it. `forkOf` needs it. */
  peek?(id: string): Promise<Pick<Journal, "read" | "blobs"> | undefined>;
  /** A workspace's sessions, the one last worked in first. */
  list(workspace: string, limit?: number): Promise<SessionSummary[]>;
  /** Lists the sessions of a workspace that has moved under its new path too. */
  adoptWorkspace?(oldPath: string, workspace: string): Promise<void>;
}
