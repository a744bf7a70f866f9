import type { AgentEvent, InProgress } from "./events.js";

/** How many characters of a running call's output are kept, from its end. */
const MAX_OUTPUT_LENGTH = 20_000;

/** The part of `reduceView` that follows deltas, for a host that keeps no whole view. */
export function reduceInProgress(now: InProgress, event: AgentEvent): InProgress {
  const { text, reasoning, output, jobs } = now;
  const lasting = { output, ...(jobs && { jobs }) };
  switch (event.type) {
    case "in_progress":
      return event.inProgress;
    case "assistant_delta":
      return { ...lasting, text: text + event.text, reasoning };
    case "reasoning_delta":
      return { ...lasting, text, reasoning: reasoning + event.text };
    case "call_progress":
      return { ...lasting, text, reasoning, call: { name: event.name, characters: event.characters } };
    case "jobs_changed":
      return { ...now, jobs: event.jobs.length > 0 ? event.jobs : undefined };
    case "assistant_message":
      return { ...lasting, text: "", reasoning: "" };
    case "notice":
      if (event.kind !== "retry") return now;
      return { ...lasting, text: "", reasoning: "", retry: { reason: event.text, at: retryTime(event) } };
    case "tool_output":
      return { ...now, output: withOutput(output, event) };
    case "tool_finished":
      return { ...now, output: output.filter(({ callId }) => callId !== event.callId) };
    case "turn_end":
      return { ...lasting, text: "", reasoning: "", output: [] };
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
