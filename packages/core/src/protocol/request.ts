import type { CallLabel, Risk, Target } from "./calls.js";
import type { Mode } from "./settings.js";

/** One program of a shell line that no rule allows. */
export interface AskingPart {
  command: string;
  /** Why a program that usually only reads asks here. `detail` is the option, path, name or setting at fault. */
  cause?: "option" | "outside" | "denied" | "redefined" | "repository";
  detail?: string;
}

/** What a human is asked. */
export type RequestBody =
  | {
      kind: "approval";
      /** The tool's name. */
      name: string;
      arguments: Record<string, unknown>;
      risk: Risk;
      /** What the call would touch, with links resolved. */
      targets: Target[];
      /** The rule that makes this call ask. */
      rule: string;
      /** What the call would do; a unified diff for an edit. */
      preview?: string;
      label?: CallLabel;
      /** Why a hook asks. */
      reason?: string;
      /** The parts of a command that make it ask. */
      asking?: AskingPart[];
      /** Allow rules that together would let this call and its like run unasked. */
      suggestedRules?: string[];
    }
  | { kind: "question"; question: string; options?: string[]; multi?: boolean }
  | { kind: "plan"; plan: string }
  | { kind: "directory"; path: string; reason: string; writable: boolean };

/** Something that waits for a human. It is journalled, so any process can answer it at any later time. */
export type AgentRequest = RequestBody & {
  id: string;
  /** The call that waits. For a subagent's request, the call that started the subagent. */
  callId: string;
  /** The subagent that asks, if one does. */
  subagent?: string;
  /** Set if a running call waits for the answer: the request expires at this time, or when its process ends. */
  expiresAt?: number;
};

/** What a user can decide. `allow_tool` and `allow_command` also grant for the rest of the session. */
export type UserDecision = "allow" | "allow_tool" | "allow_command" | "deny";

/** How a request was closed: with `text` for a question, otherwise with a `decision`. */
export interface Answer {
  /** The last three come from the engine: a new message arrived, the call ended, or a deadline passed. */
  decision?: UserDecision | "superseded" | "cancelled" | "expired";
  text?: string;
  /** Passed on to the model with a denial. */
  feedback?: string;
  /** The mode that an approved plan is carried out in. The default is `interactive`. */
  mode?: Mode;
}

export function isAllowed({ decision }: Answer): boolean {
  return decision === "allow" || decision === "allow_tool" || decision === "allow_command";
}

export function requestId(sessionId: string, seq: number): string {
  return `${sessionId}-r${seq}`;
}

/** The session that a request id belongs to, or undefined if it is no request id. */
export function sessionOfRequest(id: string): string | undefined {
  return /^(.+)-r\d+$/.exec(id)?.[1];
}
