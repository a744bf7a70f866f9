import { AgentError } from "@zq/core";
import { EndpointFailure, string } from "@zq/core/provider";
import type { Target } from "../request/wire-message.js";
import type { WireResponse } from "./message-reader.js";

const MAX_EXPLANATION = 300;

/** A stop reason in the engine's words. Throws if the response is not one to keep. */
export function finishReason({ stopReason, stopDetails, calls }: WireResponse, { model, profile }: Target): string {
  const ended = calls.length > 0 ? "tool_calls" : "stop";
  switch (stopReason) {
    case "":
      if (profile.requireFinishReason) throw new EndpointFailure("cut_response");
      return ended;
    case "end_turn":
    case "stop_sequence":
    case "tool_use":
      return ended;
    case "pause_turn":
      return calls.length > 0 ? ended : stopReason;
    case "max_tokens":
      return "length";
    case "model_context_window_exceeded":
      throw new EndpointFailure("context_overflow");
    case "schema_enforcement_failed":
      throw new EndpointFailure("bad_tool_call");
    case "refusal":
      throw refusal(model, string(stopDetails.explanation));
    default:
      return stopReason;
  }
}

function refusal(model: string, explanation: string): AgentError {
  const line = explanation.slice(0, MAX_EXPLANATION).replace(/[\s\p{Cc}]+/gu, " ");
  const why = line ? ` (${line.replace(/\.$/, "")})` : "";
  const next = "It will decline again while that message is in the conversation: take it back, or use another model.";
  return new AgentError("model_refused", `${model} declined to answer${why}. ${next}`);
}
