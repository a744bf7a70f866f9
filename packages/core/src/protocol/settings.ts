export const MODES = ["discuss", "plan", "interactive", "guarded", "auto"] as const;

/** How much the agent may do without asking. */
export type Mode = (typeof MODES)[number];

/** From no thinking at all to the most that a model offers. */
export const EFFORTS = ["none", "low", "medium", "high", "xhigh", "max"] as const;

/** How hard the model should think. A model that lacks the level gets its nearest. */
export type Effort = (typeof EFFORTS)[number];

/** A folder that file tools may use. */
export interface Root {
  /** Absolute. */
  path: string;
  writable: boolean;
}

/** What a session runs under. It is journalled, so it holds after a resume in any process. */
export interface SessionSettings {
  mode: Mode;
  /** The folder that relative paths start from. It is a writable root. */
  workspace?: string;
  /** Folders granted beside the workspace. */
  roots: Root[];
  agent?: string;
  /** Overrides the model of the provider, unless it is empty. */
  model?: string;
  /** The connection that serves the model, by name. Empty is the default one. */
  connection?: string;
  /** Overrides the connection's, unless it is empty. */
  effort?: Effort | "";
  title?: string;
  /** More instructions, at the end of the system prompt. */
  appendPrompt?: string;
  /** A command that must pass before a turn that changed files may end. It overrides the setting, and empty is none. */
  check?: string;
  /** Whether commands run confined. */
  sandbox: boolean;
  /** Rules: a command prefix, `tool:<name>` or `path:<glob>`. */
  allow: string[];
  deny: string[];
  /** Tools that the user answered "always" for. */
  grantedTools: string[];
  /** Exact commands that the user answered "always" for. */
  grantedCommands: string[];
}

export function defaultSettings(): SessionSettings {
  return { mode: "interactive", roots: [], sandbox: false, allow: [], deny: [], grantedTools: [], grantedCommands: [] };
}
