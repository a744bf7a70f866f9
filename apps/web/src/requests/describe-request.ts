import type { AgentRequest, Answer } from "@zq/client";
import { describeCall } from "@zq/core/protocol";
import { type Phrase, t } from "../language/text.js";

const DECISIONS: Record<NonNullable<Answer["decision"]>, Phrase> = {
  allow: "Allowed",
  allow_tool: "Tool allowed for this session",
  allow_command: "Command allowed for this session",
  deny: "Denied",
  superseded: "Replaced by a new message",
  cancelled: "Cancelled",
  expired: "Expired",
};

export function requestTitle(request: AgentRequest): string {
  switch (request.kind) {
    case "approval":
      if (describeCall(request).kind === "execute") return t("Run this command?");
      return request.risk === "write_local" && request.preview
        ? t("Make this change?")
        : t("Use {name}?", { name: request.name });
    case "question":
      return t("The agent has a question");
    case "plan":
      return t("Go ahead with this plan?");
    case "directory":
      return request.writable ? t("Let the agent change this folder?") : t("Let the agent read this folder?");
  }
}

/** One line on what is asked. */
export function requestSubject(request: AgentRequest): string {
  switch (request.kind) {
    case "approval":
      return describeCall(request).title;
    case "question":
      return request.question;
    case "plan":
      return request.plan;
    case "directory":
      return request.path;
  }
}

export function describeAnswer({ decision, text, feedback }: Answer): string {
  if (!decision) return text ?? "";
  return feedback ? `${t(DECISIONS[decision])}: ${feedback}` : t(DECISIONS[decision]);
}
