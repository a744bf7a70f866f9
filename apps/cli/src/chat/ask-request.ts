import type { AgentRequest, Answer } from "@zq/core";
import type { Catalogue } from "../i18n/catalogue.js";
import { requestTitle } from "../text/describe-request.js";
import type { Choice, Ui } from "../ui/ui.js";

/** Gets the user's answer to a request whose card is printed. */
export async function askRequest(request: AgentRequest, ui: Ui, t: Catalogue, signal: AbortSignal): Promise<Answer> {
  const question = { title: requestTitle(request, t), unprompted: true, signal };
  if (request.kind !== "question") {
    const { value, note } = await ui.choose({ ...question, choices: choicesFor(request, t) });
    return { ...value, feedback: note };
  }
  const { options = [], multi } = request;
  const items = options.map((label) => ({ label, value: label }));
  const text =
    items.length > 0
      ? (await ui.pick({ ...question, title: t.card.answer, items, multi, free: (typed) => typed })).join(", ")
      : await ui.ask({ ...question, title: t.card.answerOrSkip });
  return text ? { text } : { decision: "deny" };
}

function choicesFor(request: Exclude<AgentRequest, { kind: "question" }>, { card }: Catalogue): Choice<Answer>[] {
  const deny = (label: string): Choice<Answer> => ({
    key: "d",
    label,
    value: { decision: "deny" },
    note: card.feedback,
  });
  switch (request.kind) {
    case "approval": {
      const command: Choice<Answer> = { key: "c", label: card.alwaysCommand, value: { decision: "allow_command" } };
      return [
        { key: "y", label: card.once, value: { decision: "allow" } },
        { key: "a", label: card.alwaysTool, value: { decision: "allow_tool" } },
        ...(request.targets.some(({ kind }) => kind === "command") ? [command] : []),
        deny(card.deny),
      ];
    }
    case "plan":
      return [
        { key: "y", label: card.planInteractive, value: { decision: "allow", mode: "interactive" } },
        { key: "a", label: card.planAuto, value: { decision: "allow", mode: "auto" } },
        deny(card.planDeny),
      ];
    case "directory":
      return [{ key: "y", label: card.allow, value: { decision: "allow" } }, deny(card.deny)];
  }
}
