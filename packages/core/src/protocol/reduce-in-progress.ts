import type { AgentEvent, InProgress } from "./events.js";

/** How many characters of a running call's output are kept, from its end. */
const MAX_OUTPUT_LENGTH = 20_000;

/** The part of `reduceView` that follows deltas, for a host that keeps no whole view. */
export function reduceInProgress(now: InProgress, event: AgentEvent): InProgress {
  const { text, reasoning, output } = now;
  switch (event.type) {
    case "in_progress":
      return event.inProgress;
    case "assistant_delta":
      return { text: text + event.text, reasoning, output };
    case "reasoning_delta":
      return { text, reasoning: reasoning + event.text, output };
    case "assistant_message":
      return { text: "", reasoning: "", output };
    case "notice":
      if (event.kind !== "retry") return now;
      return { text: "", reasoning: "", output, retry: { reason: event.text, at: retryTime(event) } };
    case "tool_output":
      return { ...now, output: withOutput(output, event) };
    case "tool_finished":
      return { ...now, output: output.filter(({ callId }) => callId !== event.callId) };
    case "turn_end":
      return { text: "", reasoning: "", output: [] };
    default:
      return now;
  }
}

function retryTime({ ts = 0, delayMs = 0 }: { ts?: number; delayMs?: number }): number {
  return ts + delayMs;
}

function withOutput(output: InProgress["output"], more: { callId: string; text: string }): InProgress["output"] {
  const { callId } = more;
  const earlier = output.find((call) => call.callId === callId);
  const grown = { callId, text: ((earlier?.text ?? "") + more.text).slice(-MAX_OUTPUT_LENGTH) };
  return earlier ? output.map((call) => (call === earlier ? grown : call)) : [...output, grown];
}
