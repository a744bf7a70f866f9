import { AgentError } from "../agent-error.js";
import { type AgentRequest, type Answer, isAllowed } from "../protocol/request.js";
import { MODES, type SessionSettings } from "../protocol/settings.js";
import type { EntryBody } from "./entry.js";
import type { SessionState } from "./state.js";

/** The entries that close a request and apply what it grants. The first answer wins; repeating it is harmless. */
export function answerEntries(state: SessionState, requestId: string, given: Answer): EntryBody[] {
  const { decision, text, feedback, mode } = given;
  const answer: Answer = { decision, text, feedback, mode };
  const earlier = state.answers.get(requestId);
  if (earlier) {
    if (earlier.decision === decision && earlier.text === text && earlier.mode === mode) return [];
    const how = earlier.decision ?? "a text answer";
    throw new AgentError("already_answered", `Request ${requestId} is already closed (${how}); that stands.`);
  }
  const request = state.pending.get(requestId);
  if (!request) {
    throw new AgentError("unknown_request", `There is no request ${requestId}. Check the session's pending requests.`);
  }
  const problem = problemWith(request, answer);
  if (problem) throw new AgentError("invalid_answer", problem);
  const changes = isAllowed(answer) ? granted(state.settings, request, answer) : undefined;
  const closed: EntryBody = { type: "request_closed", requestId, answer };
  return changes ? [closed, { type: "settings_changed", changes }] : [closed];
}

function commandsOf(request: AgentRequest): string[] {
  return request.kind === "approval" ? request.targets.flatMap((t) => (t.kind === "command" ? [t.command] : [])) : [];
}

function problemWith(request: AgentRequest, { decision, text, mode }: Answer): string | undefined {
  if (mode !== undefined && !MODES.includes(mode)) return `"${mode}" is not a mode. Use ${MODES.join(", ")}.`;
  if (request.kind === "question") {
    const answered = decision === "deny" || (decision === undefined && text?.trim());
    return answered ? undefined : "This request is a question. Answer it with text, or decline it with deny.";
  }
  const choices = ["allow"];
  if (request.kind === "approval") choices.push("allow_tool");
  if (commandsOf(request).length > 0) choices.push("allow_command");
  choices.push("deny");
  if (decision !== undefined && choices.includes(decision)) return undefined;
  return `Answer this ${request.kind} request with one of: ${choices.join(", ")}.`;
}

function granted(now: SessionSettings, request: AgentRequest, answer: Answer): Partial<SessionSettings> | undefined {
  switch (request.kind) {
    case "approval":
      if (answer.decision === "allow_tool") return { grantedTools: [...new Set([...now.grantedTools, request.name])] };
      if (answer.decision !== "allow_command") return undefined;
      return { grantedCommands: [...new Set([...now.grantedCommands, ...commandsOf(request)])] };
    case "plan":
      return { mode: answer.mode ?? (now.mode === "auto" || now.mode === "guarded" ? now.mode : "interactive") };
    case "directory": {
      const others = now.roots.filter((root) => root.path !== request.path);
      const writable = request.writable || now.roots.some((root) => root.path === request.path && root.writable);
      return { roots: [...others, { path: request.path, writable }] };
    }
    case "question":
      return undefined;
  }
}
