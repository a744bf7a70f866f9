import { Ban, Check, CircleAlert, Clock, LoaderCircle } from "lucide-react";
import { type ReactNode, useLayoutEffect, useMemo, useRef } from "react";
import { Link } from "wouter";
import { DiffCount, DiffView } from "../content/diff-view.js";
import { revealHidden, terminalText } from "../content/plain-text.js";
import { filesPath, inWorkspace } from "../files/paths.js";
import { t } from "../language/text.js";
import { useAccount } from "../profiles/account.js";
import { describeAnswer } from "../requests/describe-request.js";
import { Fold } from "../ui/fold.js";
import { Scroller } from "../ui/scroller.js";
import { describeCall, diffOfCall, fileOfCall } from "./describe-call.js";
import type { CallItem } from "./transcript.js";

const OWN_CARD = ["ask_user", "propose_plan", "request_directory"];

export function CallView({ call }: { call: CallItem }): ReactNode {
  const { name, args, request, state, output, result } = call;
  const { label, icon: Icon, subject } = describeCall(name, args);
  const preview = request?.kind === "approval" ? request.preview : undefined;
  const diff = useMemo(() => {
    const asked = diffOfCall(name, args);
    return asked === undefined ? undefined : (preview ?? asked);
  }, [name, args, preview]);
  // Questions, plans, directories and tasks have a place of their own.
  if (request && request.kind !== "approval" && OWN_CARD.includes(name)) return null;
  if (name === "todo_write" && result?.success !== false) return null;

  const summary = (
    <>
      <Icon />
      <span className="call-label">{label}</span>
      <code className="clip grow">{revealHidden(subject.slice(0, 300))}</code>
      {diff && result?.success && <DiffCount diff={diff} />}
      <CallState call={call} />
    </>
  );
  return (
    <Fold className="call" summary={summary} open={state === "running" && Boolean(output)}>
      <CallDetails call={call} diff={diff} />
    </Fold>
  );
}

function CallState({ call: { state, result } }: { call: CallItem }): ReactNode {
  if (state === "running") return <LoaderCircle className="spin" role="img" aria-label={t("Running")} />;
  if (state === "waiting") return <Clock className="warn" role="img" aria-label={t("Waiting for you")} />;
  if (!result) return <Clock role="img" aria-label={t("Queued")} />;
  if (result.success) return <Check className="good" role="img" aria-label={t("Done")} />;
  if (result.errorCode === "APPROVAL_DENIED") return <Ban className="bad" role="img" aria-label={t("Denied")} />;
  return <CircleAlert className="bad" role="img" aria-label={t("Failed")} />;
}

function CallDetails({ call, diff }: { call: CallItem; diff: string | undefined }): ReactNode {
  const { name, args, output, result, rule, answer } = call;
  const file = inWorkspace(fileOfCall(name, args), useAccount().identity.server.workspace);
  const text = result ? result.content : output;
  const { subject } = describeCall(name, args);
  // The summary shows a short subject already.
  const more = Object.values(args).some((value) => value !== subject) || subject.length > 30;
  const input = name === "run_shell" ? `$ ${args.command}` : more && JSON.stringify(args, null, 2);
  return (
    <>
      {diff ? <DiffView diff={diff} /> : input && <Output text={revealHidden(input)} />}
      {name === "git_diff" && result?.success && <DiffView diff={result.content} />}
      {text && !(result?.success && (diff || name === "git_diff")) && (
        <Output text={terminalText(text)} follow={!result} />
      )}
      {result && (answer || rule || file) && (
        <p className="call-foot">
          <span className="grow">{answer ? describeAnswer(answer) : rule && t("Rule: {rule}", { rule })}</span>
          {file && result.success && <Link href={filesPath(file, "file")}>{t("Open file")}</Link>}
        </p>
      )}
    </>
  );
}

function Output({ text, follow }: { text: string; follow?: boolean }): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (follow && text) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [follow, text]);
  return (
    <Scroller className="output" ref={box}>
      <pre>{text}</pre>
    </Scroller>
  );
}
