import type { AgentRequest, Target } from "@zq/core";
import type { Catalogue } from "../i18n/catalogue.js";
import { diffText } from "./diff-text.js";
import { revealed } from "./printable.js";
import { bold, dim, type Output, quoted, type Text, warn } from "./rich-text.js";

type Approval = AgentRequest & { kind: "approval" };

export function requestTitle(request: AgentRequest, t: Catalogue): string {
  const asker = request.subagent ? t.card.subagent(request.subagent) : "";
  switch (request.kind) {
    case "approval":
      return asker + t.card.approval(request.name);
    case "question":
      return asker + t.card.question;
    case "plan":
      return asker + t.card.plan;
    case "directory":
      return asker + (request.writable ? t.card.writeFolder : t.card.readFolder);
  }
}

/** All that a person needs to decide. Nothing is cut. */
export function describeRequest(request: AgentRequest, t: Catalogue): Output[] {
  const title = warn(bold("? ", requestTitle(request, t)));
  switch (request.kind) {
    case "approval": {
      const { targets, preview, rule, risk } = request;
      const details = preview ? diffText(revealed(preview)) : revealed(otherArguments(request, t));
      const why = t.card.why(t.risk[risk], rule);
      return [
        title,
        ...targets.map((target) => quoted(targetText(target, t))),
        rule === "unsandboxed" ? quoted(warn(t.card.outsideSandbox)) : undefined,
        details ? quoted(details) : undefined,
        ...askingParts(request, t),
        request.reason ? quoted(warn(request.reason)) : undefined,
        { lead: "  ", body: dim(why) },
      ];
    }
    case "question":
      return [title, quoted(request.question)];
    case "plan":
      return [title, { markdown: request.plan }];
    case "directory":
      return [title, quoted(bold(revealed(request.path))), quoted(request.reason)];
  }
}

function targetText(target: Target, t: Catalogue): Text {
  if (target.kind === "command") {
    return [
      target.cwd && [dim(t.card.inFolder, " "), bold(revealed(target.cwd)), "\n"],
      dim("$ "),
      bold(revealed(target.command)),
    ];
  }
  if (target.kind === "url") return bold(revealed(target.url));
  return [dim(target.write ? t.card.writes : t.card.reads, " "), bold(revealed(target.path))];
}

/** Nothing for a line of one program, unless there is a cause to name. */
function askingParts({ asking = [], targets }: Approval, { card }: Catalogue): Output[] {
  const words = (line: string): string => line.replace(/2>&1|['"\\\s]/g, "");
  const isWhole = (part: string): boolean =>
    targets.some((target) => target.kind === "command" && words(target.command) === words(part));
  return asking.flatMap(({ command, cause, detail = "" }) => {
    const why = cause && revealed(card.causes[cause](detail));
    if (isWhole(command)) return why ? { lead: "  ", body: dim(why) } : [];
    return { lead: "  ", body: [dim(card.asksFor, " "), warn(revealed(command)), why && dim(` (${why})`)] };
  });
}

/** The arguments that the targets do not show already. */
function otherArguments({ arguments: args, targets }: Approval, { card }: Catalogue): string {
  const shown: unknown[] = targets.map((t) => (t.kind === "path" ? t.path : t.kind === "url" ? t.url : t.command));
  const command = targets.find((target) => target.kind === "command");
  const lines = Object.entries(args).flatMap(([name, value]) => {
    const isShown = (name === "workdir" && command?.cwd) || (name === "unsandboxed" && command);
    if (isShown || shown.includes(value)) return [];
    if (name === "timeout_seconds" && typeof value === "number") return card.timeout(value);
    return `${name}: ${JSON.stringify(value, null, 2)}`;
  });
  return lines.join("\n");
}
