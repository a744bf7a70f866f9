import type { AgentRequest, Target } from "@zq/core";
import type { Catalogue } from "../i18n/catalogue.js";
import { diffText } from "./diff-text.js";
import { revealed } from "./printable.js";
import { bold, dim, type Output, quoted, type Text, warn } from "./rich-text.js";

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
      const details = preview ? diffText(revealed(preview)) : revealed(otherArguments(request.arguments, targets));
      const why = t.card.why(t.risk[risk], rule);
      return [
        title,
        ...targets.map((target) => quoted(targetText(target, t))),
        details ? quoted(details) : undefined,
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

/** The arguments that the targets do not show already. */
function otherArguments(args: Record<string, unknown>, targets: Target[]): string {
  const shown: unknown[] = targets.map((t) => (t.kind === "path" ? t.path : t.kind === "url" ? t.url : t.command));
  const others = Object.entries(args).filter(([, value]) => !shown.includes(value));
  return others.map(([name, value]) => `${name}: ${JSON.stringify(value, null, 2)}`).join("\n");
}
