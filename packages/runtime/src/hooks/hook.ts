import type { SettingsScope } from "../config/settings.js";

export const HOOK_EVENTS = [
  "SessionStart",
  "UserPromptSubmit",
  "PreToolUse",
  "PostToolUse",
  "PostToolUseFailure",
  "Notification",
  "Stop",
  "SubagentStop",
  "PreCompact",
  "SessionEnd",
] as const;

export type HookEvent = (typeof HOOK_EVENTS)[number];

/** A command that runs around a step. Its texts quote a file, so an app must show them as text. */
export interface HookInfo {
  event: HookEvent;
  /** Which tools or other subjects it is for. Empty is all. */
  matcher: string;
  command: string;
  file: string;
  source: SettingsScope;
  /** Set for a project's hook that does not run until it is trusted. */
  untrusted?: boolean;
}

export interface Hook extends HookInfo {
  /** With these, `command` is a program, and no shell is involved. */
  args?: string[];
  /** A permission rule that the call must fit. */
  condition?: string;
  timeoutSeconds: number;
  /** Nothing waits for it. */
  background?: boolean;
  /** `CLAUDE_PROJECT_DIR`, and where it starts. */
  folder: string;
}
