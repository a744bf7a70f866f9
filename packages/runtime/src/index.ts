export { type Connection, resolveConnection, resolveWorkspace } from "./connection/resolve-connection.js";
export { type Agent, type AgentOptions, createAgent, type OpenSessionOptions } from "./create-agent.js";
export { FileSessionStore } from "./journal/file-session-store.js";
export { Session } from "./session/session.js";
export type { OpenedJournal, SessionStore, SessionSummary } from "./session/session-store.js";
