import type { Journal } from "@zq/core";

export interface SessionSummary {
  id: string;
  /** The start of its first message. */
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
  /** A workspace's sessions, the one last worked in first. */
  list(workspace: string, limit?: number): Promise<SessionSummary[]>;
}
