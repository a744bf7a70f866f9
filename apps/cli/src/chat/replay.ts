import type { AgentEvent, TranscriptItem } from "@zq/core/protocol";
import type { Catalogue } from "../i18n/catalogue.js";
import { dim } from "../text/rich-text.js";
import type { Ui } from "../ui/ui.js";

const SHOWN_MESSAGES = 8;

/** Shows the latest messages of a stored session. */
export function replay(sessionId: string, items: readonly TranscriptItem[], ui: Ui, t: Catalogue): void {
  // One response of the model's makes several items, with one seq.
  const said = items.filter(({ type }) => type === "user" || type === "assistant" || type === "call");
  const messages = [...new Set(said.map(({ seq }) => seq))];
  if (messages.length > SHOWN_MESSAGES) ui.print(dim(t.session.earlier(messages.length - SHOWN_MESSAGES)));
  const from = messages.at(-SHOWN_MESSAGES) ?? 0;
  for (const item of items.filter(({ seq }) => seq >= from)) {
    for (const event of eventsOf(item, sessionId)) ui.show(event, true);
  }
}

/** A terminal prints as things happen, so an item is shown as the events that made it. */
function eventsOf(item: TranscriptItem, sessionId: string): AgentEvent[] {
  const response = { type: "assistant_message", text: "", toolCalls: [], usage: null, sessionId } satisfies AgentEvent;
  switch (item.type) {
    case "user":
      return [{ ...item, type: "turn_start", sessionId }];
    case "assistant":
      return [{ ...response, text: item.text }];
    case "call": {
      const { callId, name, label, rule, result } = item;
      const asked = {
        ...response,
        toolCalls: [{ id: callId, name, arguments: item.arguments }],
        labels: [label ?? null],
      };
      if (result) return [asked, { type: "tool_finished", callId, name, result, sessionId }];
      // Only a call that has started has a rule.
      return rule ? [asked, { ...item, type: "tool_started", rule, sessionId }] : [asked];
    }
    case "todos":
      return [{ type: "todos_updated", todos: item.todos, sessionId }];
    case "notice":
    case "turn_end":
      return [{ ...item, sessionId }];
    case "answered":
      return [];
  }
}
