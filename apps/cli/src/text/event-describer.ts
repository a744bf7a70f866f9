import { type AgentEvent, type CallItem, describeCall, type ShownMessage, type Todo } from "@zq/core/protocol";
import type { Catalogue } from "../i18n/catalogue.js";
import { diffText } from "./diff-text.js";
import { relativePath } from "./relative-path.js";
import { accent, bad, bold, dim, good, type Output, oneLine, quoted, type Text, warn } from "./rich-text.js";

const DIFF_LINES = 20;
const OUTPUT_LINES = 4;
const LINE_LENGTH = 300;

/** Turns events into finished output: everything but what the user and the model say. */
export class EventDescriber {
  readonly #calls = new Map<string, Pick<CallItem, "arguments" | "label">>();
  readonly #previewed = new Set<string>();
  readonly #mentioned = new Set<string>();

  /** With `details`, a call is followed by its diff or the end of its output. */
  constructor(
    private readonly t: Catalogue,
    private readonly workspace: string,
    private readonly details: boolean,
  ) {}

  /** The name and subject of a call that has not finished yet. */
  callLine(callId: string, name: string): Text {
    const { title } = describeCall({ name, arguments: {}, ...this.#calls.get(callId) });
    const subject = oneLine(title.startsWith(this.workspace) ? relativePath(title, this.workspace) : title);
    return [bold(name), subject && ` ${subject}`];
  }

  describe(event: AgentEvent): Output[] {
    switch (event.type) {
      case "assistant_message":
        for (const [index, call] of event.toolCalls.entries()) {
          this.#calls.set(call.id, { arguments: call.arguments, label: event.labels?.[index] ?? undefined });
        }
        return [];
      case "tool_started":
        this.#calls.set(event.callId, { arguments: event.arguments, label: event.label });
        return [];
      case "request_opened":
        if (event.request.kind === "approval") this.#previewed.add(event.request.callId);
        return [];
      case "tool_finished":
        return this.#finished(event);
      case "turn_start":
      case "message_queued":
        return this.#mentions(event);
      case "todos_updated":
        return event.todos.map((todo) => ({ lead: "  ", body: todoLine(todo) }));
      case "notice":
        if (event.kind === "error") return [bad(event.text)];
        return [(event.kind === "interrupted" || event.kind === "info" ? dim : warn)(event.text)];
      default:
        return [];
    }
  }

  #mentions({ messageId, mentions }: ShownMessage): Output[] {
    // A queued message may later start a turn.
    if (!mentions || this.#mentioned.has(messageId)) return [];
    this.#mentioned.add(messageId);
    const { attached, skipped } = mentions;
    return [
      attached.length > 0 && dim(this.t.turn.attached(attached.join(", "))),
      skipped.length > 0 && warn(this.t.turn.notAttached(skipped.join(", "))),
    ];
  }

  #finished({ callId, name, result }: AgentEvent & { type: "tool_finished" }): Output[] {
    const head = { lead: result.success ? good("✓ ") : bad("✗ "), body: this.callLine(callId, name) };
    const { kind, diff, hidden } = describeCall({ name, arguments: {}, ...this.#calls.get(callId), result });
    const previewed = this.#previewed.delete(callId);
    this.#calls.delete(callId);
    if (hidden) return [];
    if (this.details && kind === "execute") {
      const lines = result.content.trimEnd().split("\n");
      const tail = lines.slice(-OUTPUT_LINES).map((line) => line.slice(0, LINE_LENGTH).toWellFormed());
      const folded = lines.length > OUTPUT_LINES ? [this.t.turn.folded(lines.length - OUTPUT_LINES)] : [];
      return [head, quoted(dim([...folded, ...tail].join("\n")))];
    }
    if (!result.success) return [head, quoted(dim(oneLine(result.content, LINE_LENGTH)))];
    if (!diff || !this.details || previewed) return [head];
    const lines = withoutLoneHeader(diff).trimEnd().split("\n");
    const shown = lines.slice(0, DIFF_LINES).map((line) => line.slice(0, LINE_LENGTH).toWellFormed());
    const more = lines.length > DIFF_LINES && quoted(dim(this.t.turn.moreDiff(lines.length - DIFF_LINES)));
    return [head, quoted(diffText(shown.join("\n"))), more];
  }
}

/** The call's own line names the file, if there is only one. */
function withoutLoneHeader(diff: string): string {
  const headers = diff.match(/^--- .*\n\+\+\+ .*\n/gm) ?? [];
  return (headers.length === 1 && diff.replace(headers[0], "")) || diff;
}

function todoLine({ content, status }: Todo): Text {
  if (status === "done") return dim("[x] ", oneLine(content));
  return status === "in_progress" ? accent("[>] ", oneLine(content)) : ["[ ] ", oneLine(content)];
}
