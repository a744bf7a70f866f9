import type { ShownMessage, TranscriptItem } from "@zq/core/protocol";
import { Brain } from "lucide-react";
import { memo, type ReactNode } from "react";
import { Thumbnails } from "../attachments/thumbnails.js";
import { Markdown } from "../content/markdown.js";
import { type Phrase, t } from "../language/text.js";
import { AnsweredRequest } from "../requests/answered-request.js";
import type { Message } from "../storage/drafts.js";
import { CopyButton } from "../ui/copy-button.js";
import { ErrorBoundary } from "../ui/error-boundary.js";
import { Fold } from "../ui/fold.js";
import { Notice } from "../ui/notice.js";
import { Badge } from "../ui/section.js";
import { CallView } from "./call-view.js";
import { usageText } from "./usage-text.js";

type EndItem = TranscriptItem & { type: "turn_end" };

const ENDINGS: Partial<Record<EndItem["status"], Phrase>> = {
  interrupted: "Stopped",
  failed: "Failed",
  limit_reached: "Limit reached",
};

interface ItemProps {
  item: TranscriptItem;
  sessionId: string;
  output?: string;
}

export const ItemView = memo((props: ItemProps): ReactNode => {
  const fallback = <Notice level="warning" text={t("This entry could not be shown.")} />;
  return <ErrorBoundary fallback={fallback}>{view(props)}</ErrorBoundary>;
});

function view({ item, sessionId, output }: ItemProps): ReactNode {
  switch (item.type) {
    case "user":
      return <UserMessage message={item} sessionId={sessionId} />;
    case "assistant":
      return <AssistantMessage text={item.text} reasoning={item.reasoning} />;
    case "call":
      return <CallView call={item} sessionId={sessionId} output={output} />;
    case "answered":
      return <AnsweredRequest request={item.request} answer={item.answer} />;
    case "notice":
      return <Notice level={item.kind} text={item.text} />;
    case "todos":
      // The dock shows the latest list.
      return null;
    case "turn_end":
      return <TurnEnd end={item} />;
  }
}

interface UserMessageProps {
  message: Message & Pick<ShownMessage, "mentions">;
  sessionId: string;
  /** What a message that has not reached the model is waiting for. */
  children?: ReactNode;
}

export function UserMessage({ message, sessionId, children }: UserMessageProps): ReactNode {
  const { text, parts, mentions } = message;
  const attached = mentions?.attached.join(", ");
  const skipped = mentions?.skipped.join(", ");
  return (
    <div className={children ? "user-message unsent" : "user-message"}>
      <Thumbnails attachments={parts} sessionId={sessionId} />
      <p className={text ? "bubble" : "for-readers"}>
        <span className="for-readers">{t("You:")} </span>
        {text}
      </p>
      {attached && <div className="message-note">{t("Attached: {names}", { names: attached })}</div>}
      {skipped && <div className="message-note">{t("Not attached: {names}", { names: skipped })}</div>}
      {children && <div className="message-note">{children}</div>}
    </div>
  );
}

export function AssistantMessage({
  text,
  reasoning,
  live,
}: {
  text: string;
  reasoning?: string;
  live?: boolean;
}): ReactNode {
  const summary = (
    <>
      <Brain />
      {live && !text ? t("Thinking") : t("Reasoning")}
    </>
  );
  return (
    <div className="assistant-message">
      <span className="for-readers">{t("Agent:")}</span>
      {reasoning && (
        <Fold className="reasoning" summary={summary}>
          <p className="verbatim">{reasoning.trim()}</p>
        </Fold>
      )}
      {text && <Markdown text={text} />}
    </div>
  );
}

export function TurnEnd({ end, answer, children }: { end: EndItem; answer?: string; children?: ReactNode }): ReactNode {
  const ending = ENDINGS[end.status];
  return (
    <div className="turn-end">
      {ending && <Badge tone={end.status === "failed" ? "bad" : "neutral"}>{t(ending)}</Badge>}
      {end.usage.input + end.usage.output > 0 && <span>{usageText(end.usage)}</span>}
      {answer && <CopyButton text={answer} />}
      {children}
    </div>
  );
}
