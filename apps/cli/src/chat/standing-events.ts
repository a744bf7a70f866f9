import type { AgentEvent } from "@zq/core";

/** A session's stored events, without those that were undone. */
export function standingEvents(events: AgentEvent[]): AgentEvent[] {
  let last = Number.POSITIVE_INFINITY;
  const standing: AgentEvent[] = [];
  for (const event of events.toReversed()) {
    if ((event.seq ?? 0) > last) continue;
    if (event.type === "rewound") last = event.toSeq;
    else standing.push(event);
  }
  return standing.reverse();
}
