import { type AgentEvent, emptyView, type InProgress, reduceInProgress } from "@zq/core/protocol";

/** An event that is not stored. */
export interface Delta {
  event: AgentEvent;
  /** The `seq` of the entry that it follows. */
  after: number;
  /** For a piece of the model's response, its place in that response. */
  index?: number;
}

export function endsResponse(event: AgentEvent): boolean {
  return (
    event.type === "assistant_message" ||
    event.type === "turn_end" ||
    (event.type === "notice" && event.kind === "retry")
  );
}

/** What is in progress in a session, for clients who arrive in the middle of it. */
export class PartialResponse {
  inProgress: InProgress = emptyView().inProgress;
  /** How many pieces the model's response has so far. */
  count = 0;
  /** The `seq` that the session had at its last event. */
  after = 0;

  /** Returns the event's place in the response, if it is a piece of one. */
  take(event: AgentEvent, after: number): number | undefined {
    this.inProgress = reduceInProgress(this.inProgress, event);
    this.after = after;
    if (event.type === "assistant_delta" || event.type === "reasoning_delta") return this.count++;
    if (endsResponse(event)) this.count = 0;
    return undefined;
  }

  /** As deltas, which every release of the client understands. */
  events(sessionId: string): AgentEvent[] {
    const { text, reasoning, retry, output, call, jobs } = this.inProgress;
    const events: (AgentEvent & { text: string })[] = [
      { type: "reasoning_delta", text: reasoning, sessionId },
      { type: "assistant_delta", text, sessionId },
      ...output.map((each) => ({ type: "tool_output" as const, ...each, sessionId })),
    ];
    if (retry) {
      const ts = Math.min(Date.now(), retry.at);
      events.unshift({ type: "notice", kind: "retry", text: retry.reason, delayMs: retry.at - ts, ts, sessionId });
    }
    return [
      ...events.filter(({ text }) => text),
      ...(call ? [{ type: "call_progress" as const, ...call, sessionId }] : []),
      ...(jobs ? [{ type: "jobs_changed" as const, jobs, sessionId }] : []),
    ];
  }
}
