import type { AgentEvent, AgentRequest } from "@zq/core";

function firstLine(text: string): string {
  return text.trim().split("\n", 1)[0]?.slice(0, 200) ?? "";
}

/** A line of progress, for the events that have one. */
export function describeEvent(event: AgentEvent): string | undefined {
  switch (event.type) {
    case "tool_started":
      return `> ${event.name} ${firstLine(String(Object.values(event.arguments)[0] ?? ""))}`;
    case "tool_finished":
      return event.result.success ? undefined : `  ${event.name}: ${firstLine(event.result.content)}`;
    case "notice":
      return event.text;
    default:
      return undefined;
  }
}

export function describeRequest(request: AgentRequest): string {
  switch (request.kind) {
    case "approval": {
      const targets = request.targets.map((t) => (t.kind === "path" ? t.path : t.kind === "url" ? t.url : t.command));
      const details = [...targets, request.preview ?? (targets.length > 0 ? "" : JSON.stringify(request.arguments))];
      return `Allow ${request.name}? (${request.rule})\n${details.join("\n").trimEnd().replace(/^/gm, "  | ")}`;
    }
    case "question":
      return [request.question, ...(request.options ?? []).map((option) => `  - ${option}`)].join("\n");
    case "plan":
      return `Carry out this plan?\n${request.plan}`;
    case "directory":
      return `Allow ${request.writable ? "writing" : "reading"} in ${request.path}? ${request.reason}`;
  }
}
