import type { AgentEvent, AgentRequest, Answer, TokenUsage, ToolResult } from "@zq/client";

/** How much of a running tool's output is kept, from its end. */
const LIVE_OUTPUT_LENGTH = 20_000;

export interface CallItem {
  kind: "call";
  name: string;
  args: Record<string, unknown>;
  state: "queued" | "waiting" | "running" | "finished";
  output?: string;
  result?: ToolResult;
  /** The permission rule that allowed or denied it. */
  rule?: string;
  /** The request that it raised, and how that was closed. */
  request?: AgentRequest;
  answer?: Answer;
}

export type EndItem = Pick<AgentEvent & { type: "turn_end" }, "status"> & { kind: "end"; usage: TokenUsage };

export type Item = { key: string } & (
  | { kind: "user"; text: string }
  | { kind: "assistant"; text: string; reasoning?: string }
  | { kind: "notice"; level: string; text: string }
  | { kind: "answered"; request: AgentRequest; answer: Answer }
  | CallItem
  | EndItem
);

/** What a conversation shows, folded from its events. An item that changes is replaced, so that views can be memoised. */
export class Transcript {
  readonly items: Item[] = [];
  /** Texts by message id. */
  readonly queued = new Map<string, string>();
  readonly messageIds = new Set<string>();
  /** The response that is streaming in. */
  live: { text: string; reasoning: string; retry?: string } = { text: "", reasoning: "" };
  readonly #calls = new Map<string, number>();
  readonly #requests = new Map<string, AgentRequest>();

  /** From stored events, the oldest first, leaving out what was undone. */
  static of(events: readonly AgentEvent[]): Transcript {
    const standing: AgentEvent[] = [];
    let upTo = Number.POSITIVE_INFINITY;
    for (const event of events.toReversed()) {
      if ((event.seq ?? 0) > upTo) continue;
      if (event.type === "rewound") upTo = event.toSeq;
      else standing.push(event);
    }
    const transcript = new Transcript();
    for (const event of standing.reverse()) transcript.apply(event);
    return transcript;
  }

  apply(event: AgentEvent): void {
    const key = `${event.seq ?? `live-${this.items.length}`}`;
    if ("messageId" in event) {
      this.messageIds.add(event.messageId);
      this.queued.delete(event.messageId);
    }
    switch (event.type) {
      case "message_queued":
        this.queued.set(event.messageId, event.text);
        break;
      case "turn_start":
      case "message_admitted":
        this.items.push({ key, kind: "user", text: event.text });
        break;
      case "assistant_delta":
        this.live = { text: this.live.text + event.text, reasoning: this.live.reasoning };
        break;
      case "reasoning_delta":
        this.live = { text: this.live.text, reasoning: this.live.reasoning + event.text };
        break;
      case "assistant_message": {
        const { text, reasoning, toolCalls } = event;
        this.#dropResponse();
        if (text.trim() || reasoning) this.items.push({ key, kind: "assistant", text, reasoning });
        for (const call of toolCalls) this.#addCall(call.id, `${key}-${call.id}`, call.name, call.arguments);
        break;
      }
      case "tool_started":
      case "tool_finished": {
        const { callId, name } = event;
        if (!this.#calls.has(callId)) this.#addCall(callId, key, name, {});
        if (event.type === "tool_started")
          this.#change(callId, () => ({ state: "running", args: event.arguments, rule: event.rule }));
        else
          this.#change(callId, ({ rule }) => ({
            state: "finished",
            result: event.result,
            rule: event.rule ?? rule,
            output: undefined,
          }));
        break;
      }
      case "tool_output":
        this.#change(event.callId, ({ output = "" }) => ({ output: (output + event.text).slice(-LIVE_OUTPUT_LENGTH) }));
        break;
      case "request_opened": {
        const { request } = event;
        this.#requests.set(request.id, request);
        this.#change(request.callId, () => ({ state: "waiting", ...(!request.subagent && { request }) }));
        break;
      }
      case "request_closed":
        this.#close(key, event.requestId, event.answer);
        break;
      case "notice":
        if (event.kind === "retry") this.live = { text: "", reasoning: "", retry: event.text };
        else this.items.push({ key, kind: "notice", level: event.kind, text: event.text });
        break;
      case "turn_end":
        this.#dropResponse();
        if (event.status !== "suspended")
          this.items.push({ key, kind: "end", status: event.status, usage: event.usage });
        break;
      default:
    }
  }

  /** After a reconnect, the server sends what is in progress from its beginning. */
  dropDeltas(): void {
    this.#dropResponse();
    for (const [callId, index] of this.#calls) {
      if ((this.items[index] as CallItem).output) this.#change(callId, () => ({ output: undefined }));
    }
  }

  #dropResponse(): void {
    this.live = { text: "", reasoning: "" };
  }

  #close(key: string, requestId: string, answer: Answer): void {
    const request = this.#requests.get(requestId);
    if (!request) return;
    if (request.kind !== "approval") this.items.push({ key, kind: "answered", request, answer });
    this.#change(request.callId, ({ state, rule }) => ({
      ...(state === "waiting" && { state: rule ? "running" : "queued" }),
      ...(!request.subagent && { answer }),
    }));
  }

  #addCall(callId: string, key: string, name: string, args: Record<string, unknown>): void {
    this.#calls.set(callId, this.items.push({ key, kind: "call", name, args, state: "queued" }) - 1);
  }

  #change(callId: string, changes: (call: CallItem) => Partial<CallItem>): void {
    const index = this.#calls.get(callId) ?? -1;
    const item = this.items[index];
    if (item?.kind === "call") this.items[index] = { ...item, ...changes(item) };
  }
}
