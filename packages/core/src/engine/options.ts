import type { TurnStatus } from "../journal/entry.js";
import type { Journal } from "../journal/journal.js";
import type { SessionState } from "../journal/state.js";
import type { TokenUsage, ToolCall } from "../model/messages.js";
import type { Provider } from "../model/provider.js";
import type { Authorizer, CallToJudge } from "../policy/authorizer.js";
import type { Root, SessionSettings } from "../policy/settings.js";
import type { ToolErrorTracker } from "../tools/error-tracker.js";
import type { ToolHost } from "../tools/host.js";
import type { Tool } from "../tools/tool.js";
import type { ToolRegistry } from "../tools/tool-registry.js";

/** What a hook sees of a session. For a subagent's work it is the root session. */
export interface HookContext {
  sessionId: string;
  state: SessionState;
  errors: ToolErrorTracker;
  /** Whether the conversation at hand, which may be a subagent's, gets this tool. Not for use in `offers`. */
  hasTool(name: string): boolean;
  /** Counts tokens that the hook spent on a model request of its own. */
  addUsage(usage: TokenUsage): Promise<void>;
  /** Stores and announces a notice for the user. */
  notify(kind: string, text: string): Promise<void>;
  /** Stores a JSON value in `state.conversation.data`, together with any change of settings. */
  keep(key: string, value: unknown, changes?: Partial<SessionSettings>): Promise<void>;
}

/** Adds behaviour to an engine. A hook that throws fails its call or turn, with the error's message. */
export interface Extension {
  /** A part of the system prompt. Keep it constant: a change spoils the vendor's cache. */
  instructions?(session: HookContext): string | undefined;
  /** Facts for the model, by key. Each is appended as a message whenever its text changes. */
  reminders?(session: HookContext): Record<string, string>;
  /** More folders that tools may use. */
  roots?(session: HookContext): Root[];
  /** Whether the session gets this tool. */
  offers?(tool: Tool, session: HookContext): boolean;
  /** Awaited before each model request. */
  beforeModel?(session: HookContext): void | Promise<void>;
  /** Awaited before the calls of a response are looked up, also in a process that resumes them. It must not throw. */
  beforeCalls?(calls: readonly ToolCall[], session: HookContext): void | Promise<void>;
  /** Awaited after a call with side effects is authorised, and before it starts. */
  beforeEffect?(call: CallToJudge, session: HookContext): void | Promise<void>;
  /** Awaited when that call has ended or will not start, with the same `call` object. What it throws is ignored. */
  afterEffect?(call: CallToJudge, session: HookContext): void | Promise<void>;
  /** Awaited before a turn's end is stored. It may run more than once for a turn. */
  beforeTurnEnd?(status: TurnStatus, session: HookContext): void | Promise<void>;
}

export interface TurnEngineOptions {
  provider: Provider;
  /** Read afresh for each model request. */
  registry?: ToolRegistry;
  systemPrompt?: string;
  /** The default keeps the session in memory. */
  journal?: Journal;
  /** Opens the journal of a subagent. The default keeps it in memory. */
  subagentJournal?(sessionId: string): Journal | Promise<Journal>;
  sessionId?: string;
  /** The default allows reading and asks for the rest. */
  authorizer?: Authorizer;
  host?: ToolHost;
  extensions?: readonly Extension[];
  /** Strings to keep out of the journal, the events and the model's sight. */
  secrets?(): readonly string[];
  /** Model requests in a turn. The default is 200. */
  maxIterations?: number;
  /** Input and output tokens in a turn, subagents included. */
  maxTokens?: number;
}
