import type { AgentEvent } from "@zq/core";
import type { Catalogue } from "../i18n/catalogue.js";
import { dim } from "../text/rich-text.js";
import type { Ui } from "../ui/ui.js";
import { standingEvents } from "./standing-events.js";

const SHOWN_MESSAGES = 8;
const MESSAGES: AgentEvent["type"][] = ["turn_start", "message_admitted", "assistant_message"];

/** Shows the latest messages of a stored session. */
export function replay(history: AgentEvent[], ui: Ui, t: Catalogue): void {
  const events = standingEvents(history);
  const messages = events.flatMap(({ type }, at) => (MESSAGES.includes(type) ? at : []));
  if (messages.length > SHOWN_MESSAGES) ui.print(dim(t.session.earlier(messages.length - SHOWN_MESSAGES)));
  for (const event of events.slice(messages.at(-SHOWN_MESSAGES) ?? 0)) ui.show(event, true);
}
