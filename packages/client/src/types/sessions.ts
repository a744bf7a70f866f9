import type { AgentEvent, AgentRequest, Mode, Todo, TokenUsage, UserDecision } from "@zq/core";

export type SessionStatus = "idle" | "running" | "waiting";

/** Times are milliseconds since the epoch, here and everywhere. */
export interface SessionInfo {
  id: string;
  /** The start of the first message, until it is renamed. */
  title: string;
  status: SessionStatus;
  mode: Mode;
  agent?: string;
  /** Overrides the model of the connection. */
  model?: string;
  pending: AgentRequest[];
  todos: Todo[];
  /** The sum over the whole session. */
  usage: TokenUsage;
  /** That of its latest stored entry. */
  seq: number;
  /** Whether the node that answered holds it in memory. */
  loaded: boolean;
  createdAt: number;
  updatedAt: number;
}

export interface SessionChanges {
  title?: string;
  mode?: Mode;
  agent?: string;
  /** Empty goes back to the model of the connection. */
  model?: string;
}

export interface SessionQuery {
  /** Text in the title or in a message from the user, in any letter case. */
  q?: string;
  status?: SessionStatus;
  /** The `next` of the page before. */
  cursor?: string;
  /** The default is 50. */
  limit?: number;
}

export interface SessionPage {
  sessions: SessionInfo[];
  next?: string;
}

/** Stored events, the oldest first. A page starts with a turn, unless that turn is very long. */
export interface HistoryPage {
  events: AgentEvent[];
  /** Pass it as `before` for the older events. Missing at the start of the session. */
  before?: number;
  /** Where the page ends. Pass it as `after` to `events` to follow on. */
  seq: number;
}

/** `text` for a question, otherwise a `decision`. */
export interface UserAnswer {
  decision?: UserDecision;
  text?: string;
  /** Passed on to the model with a denial. */
  feedback?: string;
  /** The mode that an approved plan is carried out in. */
  mode?: Mode;
}

export interface InboxItem {
  sessionId: string;
  sessionTitle: string;
  request: AgentRequest;
  createdAt: number;
}

export type SessionChange =
  { type: "session_changed"; sessionId: string; session: SessionInfo } | { type: "session_deleted"; sessionId: string };

/** The files that one undo overwrote or deleted. They are kept for 30 days. */
export interface Recoverable {
  id: string;
  /** The message that began the turn. */
  text: string;
  savedAt: number;
  paths: string[];
}

export interface UndoPreview {
  /** Names this plan, with the files as they stood. `files.recover` takes it once the plan has been carried out. */
  id?: string;
  /** How many files it overwrites or deletes. */
  saved?: number;
  /** The message that began the turn. */
  text: string;
  /** The entry that the conversation goes back to. */
  toSeq: number;
  /** `conflict` marks a file that was changed again after the turn. It is left alone unless you `force` the undo. */
  files: { path: string; action: "restore" | "delete"; conflict: boolean }[];
  /** What cannot be put back. */
  warnings: string[];
}
