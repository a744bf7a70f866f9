import type { AgentRequest, UserDecision } from "@zq/client";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { DiffView } from "../content/diff-view.js";
import { revealHidden } from "../content/plain-text.js";
import { type Phrase, t } from "../language/text.js";
import { Button } from "../ui/button.js";
import { Fold } from "../ui/fold.js";
import { isTextField } from "../ui/keys.js";
import { Scroller } from "../ui/scroller.js";
import type { FormProps } from "./answering.js";
import { FeedbackForm } from "./feedback-form.js";

/** Keys that were already on their way when the card appeared must not answer it. */
const ARMING_MS = 500;

const CHOICES: { key: string; decision: UserDecision; label: Phrase }[] = [
  { key: "Y", decision: "allow", label: "Allow once" },
  { key: "A", decision: "allow_tool", label: "Always allow tool" },
  { key: "C", decision: "allow_command", label: "Always allow command" },
  { key: "D", decision: "deny", label: "Deny" },
];

export function ApprovalForm({ request, draft, first, card, answer }: FormProps<"approval">): ReactNode {
  const [denying, setDenying] = useState(() => draft.get() !== "");
  const [armed, setArmed] = useState(false);
  const hasCommand = request.targets.some(({ kind }) => kind === "command");
  const choices = CHOICES.filter(({ decision }) => hasCommand || decision !== "allow_command");
  const choose = (decision: UserDecision): void => (decision === "deny" ? setDenying(true) : answer({ decision }));

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, repeat, ctrlKey, metaKey, altKey } = event;
    if (repeat || ctrlKey || metaKey || altKey || denying || isTextField(target) || !(target instanceof Element))
      return;
    const inside = target.closest(".request, [role=dialog], [role=menu]");
    const choice = choices.find((one) => one.key === key.toUpperCase());
    if (!armed || !choice || (inside ? inside !== card.current : !first)) return;
    event.preventDefault();
    choose(choice.decision);
  });
  // A card that moves up to be the first waits again.
  useEffect(() => {
    setArmed(false);
    const timer = setTimeout(() => setArmed(true), ARMING_MS);
    document.addEventListener("keydown", onKey);
    return () => {
      clearTimeout(timer);
      document.removeEventListener("keydown", onKey);
    };
  }, [first]);

  return (
    <>
      <Proposal request={request} />
      {denying ? (
        <FeedbackForm
          label={t("What should the agent do instead? (optional)")}
          action={t("Deny")}
          draft={draft}
          answer={answer}
          onBack={() => setDenying(false)}
        />
      ) : (
        <div className="actions choices">
          {choices.map(({ key, decision, label }) => (
            <Button
              key={key}
              look={decision === "allow" ? "primary" : "plain"}
              aria-keyshortcuts={armed ? key : undefined}
              title={decision.startsWith("allow_") ? t("For the rest of this session") : undefined}
              onClick={() => choose(decision)}
            >
              {t(label)}
              <kbd aria-hidden>{key}</kbd>
            </Button>
          ))}
        </div>
      )}
    </>
  );
}

/** Everything that the call would do: its diff or its command in full, and otherwise all of its arguments. */
function Proposal({ request }: { request: AgentRequest & { kind: "approval" } }): ReactNode {
  const { name, preview, targets, risk, rule } = request;
  const isDiff = risk === "write_local" && preview !== undefined && /^(@@ |--- )/m.test(preview);
  const touched = targets.map((target) =>
    target.kind === "command" ? target.command : target.kind === "url" ? target.url : target.path,
  );
  const json = JSON.stringify(request.arguments, null, 2);
  const text = [...new Set([...touched, preview ?? ""])].filter(Boolean).join("\n");
  const complete = isDiff || targets.some(({ kind }) => kind === "command");
  return (
    <>
      <div className="proposal">
        {isDiff ? <DiffView diff={preview} /> : text && <Text text={text} />}
        {!complete && <Text text={json} />}
      </div>
      <Fold
        className="request-details"
        summary={<span className="clip">{t("{name}, asked by the rule {rule}", { name, rule })}</span>}
      >
        <div className="proposal">
          <Text text={[...touched, json].join("\n")} />
        </div>
      </Fold>
    </>
  );
}

function Text({ text }: { text: string }): ReactNode {
  return (
    <Scroller className="output">
      <pre>{revealHidden(text)}</pre>
    </Scroller>
  );
}
