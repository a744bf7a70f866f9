import type { AgentEvent } from "@zq/core";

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

/** The response that the model is giving, for clients who arrive in the middle of it. */
export class PartialResponse {
  count = 0;
  /** The `seq` of the entry that the last piece follows. */
  after = 0;
  #reasoning = "";
  #text = "";

  /** Returns the event's place in the response, if it is a piece of one. */
  take(event: AgentEvent, after: number): number | undefined {
    if (event.type === "assistant_delta") this.#text += event.text;
    else if (event.type === "reasoning_delta") this.#reasoning += event.text;
    else {
      if (endsResponse(event)) [this.count, this.#reasoning, this.#text] = [0, "", ""];
      return undefined;
    }
    this.after = after;
    return this.count++;
  }

  events(sessionId: string): AgentEvent[] {
    const events: (AgentEvent & { text: string })[] = [
      { type: "reasoning_delta", text: this.#reasoning, sessionId },
      { type: "assistant_delta", text: this.#text, sessionId },
    ];
    return events.filter(({ text }) => text);
  }
}
