import { AgentError, type Answer, type ToolContext, ToolErrorCode, type ToolResult, toolError } from "@zq/core";

/** The context of a tool that is of no use outside a session. */
export function inSession(context: ToolContext | undefined, toolName: string): ToolContext {
  if (context) return context;
  throw new AgentError("no_session", `${toolName} needs a session. Let a TurnEngine call it.`);
}

/** The result of a request that was denied, or closed without the user. Their feedback replaces our advice. */
export function unanswered({ decision, feedback }: Answer, denied: string, advice: string): ToolResult {
  const what = decision === "deny" ? denied : `The request was closed without an answer (${decision}).`;
  return toolError(ToolErrorCode.APPROVAL_DENIED, `${what} ${feedback ? `They said: ${feedback}` : advice}`);
}
