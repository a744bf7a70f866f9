import { AgentError, type AgentRequest, type Answer, sessionOfRequest, type UserDecision } from "@zq/core";
import { type CliOptions, withSession } from "../open-session.js";
import { printTurn } from "./print-turn.js";

export async function runAnswer(requestId: string, value: string, options: CliOptions): Promise<number> {
  const resume = sessionOfRequest(requestId);
  if (!resume)
    throw new AgentError("unknown_request", `"${requestId}" is not a request id. Copy it from the run that asked.`);
  return withSession({ ...options, resume }, (session) => {
    const asked = session.state.pending.get(requestId)?.kind;
    const kind = asked ?? (session.state.answers.get(requestId)?.text === undefined ? "approval" : "question");
    return printTurn(session, { type: "answer", requestId, answer: toAnswer(kind, value, options) }, options);
  });
}

function toAnswer(kind: AgentRequest["kind"], value: string, { mode }: CliOptions): Answer {
  if (kind === "question") return { text: value };
  const [word = "", ...rest] = value.trim().split(/\s+/);
  const decision = word.toLowerCase() as UserDecision;
  return { decision, feedback: rest.join(" ") || undefined, mode: kind === "plan" ? mode : undefined };
}
