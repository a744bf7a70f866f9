import { AgentError, type AgentRequest, type Answer, sessionOfRequest, type UserDecision } from "@zq/core";
import { catalogue, localeLanguage } from "../i18n/catalogue.js";
import type { CliOptions } from "../open-session.js";
import { printTurn } from "./print-turn.js";

export async function runAnswer(requestId: string, value: string, options: CliOptions): Promise<number> {
  const resume = sessionOfRequest(requestId);
  const t = catalogue(options.lang ?? localeLanguage(process.env));
  if (!resume) throw new AgentError("unknown_request", t.print.notARequest(requestId));
  return printTurn({ ...options, resume }, async (session) => {
    const { pending, items } = await session.view();
    // An answer that is repeated must be read as it was the first time.
    const answered = items.flatMap((item) => (item.type === "answered" ? item.request : []));
    const kind = [...pending, ...answered].find(({ id }) => id === requestId)?.kind ?? "approval";
    return { type: "answer", requestId, answer: toAnswer(kind, value, options) };
  });
}

function toAnswer(kind: AgentRequest["kind"], value: string, { mode }: CliOptions): Answer {
  if (kind === "question") return { text: value };
  const [word = "", ...rest] = value.trim().split(/\s+/);
  const decision = word.toLowerCase() as UserDecision;
  return { decision, feedback: rest.join(" ") || undefined, mode: kind === "plan" ? mode : undefined };
}
