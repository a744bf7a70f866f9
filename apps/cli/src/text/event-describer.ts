import type { AgentEvent, Todo, ToolCall } from "@zq/core";
import type { Catalogue } from "../i18n/catalogue.js";
import { changeOf, subjectOf } from "./describe-call.js";
import { diffText } from "./diff-text.js";
import { accent, bad, bold, dim, good, type Output, oneLine, quoted, type Text, warn } from "./rich-text.js";

const DIFF_LINES = 20;
const OUTPUT_LINES = 4;
const LINE_LENGTH = 300;

/** Turns events into finished output: everything but what the user and the model say. */
export class EventDescriber {
  readonly #calls = new Map<string, ToolCall["arguments"]>();
  readonly #previewed = new Set<string>();

  /** With `details`, a call is followed by its diff or the end of its output. */
  constructor(
    private readonly t: Catalogue,
    private readonly workspace: string,
    private readonly details: boolean,
  ) {}

  /** The name and subject of a call that has not finished yet. */
  callLine(callId: string, name: string): Text {
    const subject = subjectOf(this.#calls.get(callId) ?? {}, this.workspace);
    return [bold(name), subject && ` ${subject}`];
  }

  describe(event: AgentEvent): Output[] {
    switch (event.type) {
      case "assistant_message":
        for (const { id, arguments: args } of event.toolCalls) this.#calls.set(id, args);
        return [];
      case "tool_started":
        this.#calls.set(event.callId, event.arguments);
        return [];
      case "request_opened":
        if (event.request.kind === "approval") this.#previewed.add(event.request.callId);
        return [];
      case "tool_finished":
        return this.#finished(event);
      case "todos_updated":
        return event.todos.map((todo) => ({ lead: "  ", body: todoLine(todo) }));
      case "notice":
        return [(event.kind === "error" ? bad : event.kind === "interrupted" ? dim : warn)(event.text)];
      default:
        return [];
    }
  }

  #finished({ callId, name, result }: AgentEvent & { type: "tool_finished" }): Output[] {
    const head = { lead: result.success ? good("✓ ") : bad("✗ "), body: this.callLine(callId, name) };
    const args = this.#calls.get(callId) ?? {};
    const previewed = this.#previewed.delete(callId);
    this.#calls.delete(callId);
    if (name === "todo_write" && result.success) return [];
    if (this.details && name === "run_shell") {
      const lines = result.content.trimEnd().split("\n");
      const tail = lines.slice(-OUTPUT_LINES).map((line) => line.slice(0, LINE_LENGTH).toWellFormed());
      const folded = lines.length > OUTPUT_LINES ? [this.t.turn.folded(lines.length - OUTPUT_LINES)] : [];
      return [head, quoted(dim([...folded, ...tail].join("\n")))];
    }
    if (!result.success) return [head, quoted(dim(oneLine(result.content, LINE_LENGTH)))];
    const change = this.details && !previewed ? changeOf(name, args) : undefined;
    if (!change) return [head];
    const lines = change.trimEnd().split("\n");
    const shown = lines.slice(0, DIFF_LINES).map((line) => line.slice(0, LINE_LENGTH).toWellFormed());
    const more = lines.length > DIFF_LINES && quoted(dim(this.t.turn.moreDiff(lines.length - DIFF_LINES)));
    return [head, quoted(diffText(shown.join("\n"))), more];
  }
}

function todoLine({ content, status }: Todo): Text {
  if (status === "done") return dim("[x] ", oneLine(content));
  return status === "in_progress" ? accent("[>] ", oneLine(content)) : ["[ ] ", oneLine(content)];
}
