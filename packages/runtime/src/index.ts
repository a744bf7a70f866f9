export type { ConfigValue } from "./config/config-value.js";
export type { Warning, Warnings } from "./config/warnings.js";
export { type Connection, resolveConnection, resolveWorkspace } from "./connection/resolve-connection.js";
export { type Agent, type AgentOptions, createAgent, type OpenSessionOptions } from "./create-agent.js";
export { FileSessionStore } from "./journal/file-session-store.js";
export { Session } from "./session/session.js";
export type { OpenedJournal, SessionStore, SessionSummary } from "./session/session-store.js";
export type { Settings, SettingsScope, SettingsSection } from "./settings/settings.js";
export type { Trust, TrustItem } from "./trust/trust.js";
