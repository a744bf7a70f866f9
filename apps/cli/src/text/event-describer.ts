import { type AgentEvent, type CallItem, describeCall, type ShownMessage, type Todo } from "@zq/core/protocol";
import type { Catalogue } from "../i18n/catalogue.js";
import { diffText } from "./diff-text.js";
import { extentOf } from "./extent-of.js";
import { relativePath } from "./relative-path.js";
import { accent, bad, bold, dim, good, type Output, oneLine, quoted, type Text, warn } from "./rich-text.js";

const DIFF_LINES = 20;
const OUTPUT_LINES = 4;
const ERROR_LINES = 8;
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
      case "notice": {
        const text = this.t.fromEngine(event.text);
        if (event.kind === "error") return [bad(text)];
        return [(event.kind === "interrupted" || event.kind === "info" ? dim : warn)(text)];
      }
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
    const description = describeCall({ name, arguments: {}, ...this.#calls.get(callId), result });
    const { kind, diff, hidden } = description;
    const extent = result.success && extentOf(description, result.content, this.t);
    const line = [this.callLine(callId, name), extent && [dim(" · "), extent]];
    const head = { lead: result.success ? good("✓ ") : bad("✗ "), body: line };
    const previewed = this.#previewed.delete(callId);
    this.#calls.delete(callId);
    if (hidden) return [];
    const { turn } = this.t;
    if (kind === "execute" && (this.details || !result.success)) {
      const lines = linesOf(result.content);
      const count = result.success ? OUTPUT_LINES : ERROR_LINES;
      const folded = lines.length > count ? [this.#folded(turn.earlierLines(lines.length - count))] : [];
      return [head, quoted(dim([...folded, ...lines.slice(-count).map(cut)].join("\n")))];
    }
    if (!result.success) {
      const lines = linesOf(result.content);
      const shown = lines.slice(0, ERROR_LINES).map((text) => cut(this.t.fromEngine(text)));
      if (lines.length > ERROR_LINES) shown.push(this.#folded(turn.moreLines(lines.length - ERROR_LINES)));
      return [head, quoted(dim(shown.join("\n")))];
    }
    if (!diff || !this.details || previewed) return [head];
    const lines = linesOf(withoutLoneHeader(diff));
    const more = lines.length > DIFF_LINES && this.#folded(turn.moreLines(lines.length - DIFF_LINES));
    return [head, quoted(diffText(lines.slice(0, DIFF_LINES).map(cut).join("\n"))), more && quoted(dim(more))];
  }

  /** Only the terminal screen can unfold the rest. */
  #folded(note: string): string {
    return this.details ? `${note} (Ctrl-O)` : note;
  }
}

function linesOf(text: string): string[] {
  return text.trimEnd().split("\n");
}

function cut(line: string): string {
  return line.length > LINE_LENGTH ? `${line.slice(0, LINE_LENGTH).toWellFormed()}…` : line;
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
