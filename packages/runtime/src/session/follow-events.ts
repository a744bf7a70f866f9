import type { AgentEvent, InProgress } from "@zq/core/protocol";

/** The most live events that wait for a slow subscriber. Past it, they are dropped and the session is read back. */
const MAX_BACKLOG = 10_000;

export interface EventSource {
  sessionId: string;
  /** Fires when no more events will come. */
  ended: AbortSignal;
  onEvent(listener: (event: AgentEvent) => void): () => void;
  history(afterSeq: number): Promise<AgentEvent[]>;
  /** Where the session stands at this moment. */
  now(): { seq: number; inProgress: InProgress };
}

/** The stored events after `afterSeq`, what is in progress, and then the live events. */
export async function* followEvents(
  source: EventSource,
  afterSeq: number,
  signal: AbortSignal | undefined,
): AsyncGenerator<AgentEvent, void> {
  const stops = signal ? [signal, source.ended] : [source.ended];
  const backlog: AgentEvent[] = [];
  let seen = afterSeq;
  let behind = true;
  let resolveWait = (): void => undefined;
  const wake = (): void => resolveWait();
  const stopListening = source.onEvent((event) => {
    behind ||= backlog.length >= MAX_BACKLOG;
    if (!behind) backlog.push(event);
    wake();
  });

  /** The backlog starts anew at the same moment up to which the session is read. */
  async function readBack(): Promise<AgentEvent[]> {
    const { seq, inProgress } = source.now();
    backlog.length = 0;
    behind = false;
    const events = (await source.history(seen)).filter((event) => (event.seq ?? 0) <= seq);
    const { text, reasoning, retry, output, call, jobs } = inProgress;
    if (text || reasoning || retry || call || jobs || output.length > 0) {
      events.push({ type: "in_progress", inProgress, sessionId: source.sessionId });
    }
    return events;
  }

  for (const stop of stops) stop.addEventListener("abort", wake);
  try {
    while (!signal?.aborted) {
      if (!behind && backlog.length === 0) {
        if (source.ended.aborted) return;
        await new Promise<void>((resolve) => {
          resolveWait = resolve;
        });
      }
      for (const event of behind ? await readBack() : backlog.splice(0)) {
        if (event.seq !== undefined && event.seq <= seen) continue;
        seen = event.seq ?? seen;
        yield event;
      }
    }
  } finally {
    stopListening();
    for (const stop of stops) stop.removeEventListener("abort", wake);
  }
}
