import type { Message } from "@zq/core";
import type { Json, Medium } from "@zq/core/provider";
import { dataURL, type Protocol, replayFor, type Target } from "../request/protocol.js";
import { wireCallId, wireCalls } from "../request/wire-calls.js";
import { ResponsesReader } from "./responses-reader.js";

/** The Responses API, with nothing stored at the vendor. */
export const RESPONSES: Protocol = {
  route: "/responses",
  historyField: "input",
  fields({ dialect, effort }) {
    const off = dialect.effort === "off" || dialect.thinking === false || effort === "none";
    const reasoning = off ? { effort: "none" } : { effort, summary: dialect.noReasoningSummary ? undefined : "auto" };
    return {
      store: false,
      max_output_tokens: dialect.maxOutputTokens,
      ...(dialect.effort !== "unsupported" && { reasoning, include: ["reasoning.encrypted_content"] }),
    };
  },
  // Strict mode, the default here, would make every optional argument required.
  tool: (tool) => ({ type: "function", ...tool, strict: false }),
  message(message, target) {
    const { role, content, tool_call_id: callId = "" } = message;
    if (role === "assistant") return assistantItems(message, target);
    if (role === "tool")
      return [{ type: "function_call_output", call_id: wireCallId(callId, target.dialect), output: content }];
    const media = message.media?.map(wireMedium) ?? [];
    if (media.length === 0) return [{ role, content }];
    return [{ role, content: content ? [{ type: "input_text", text: content }, ...media] : media }];
  },
  reader: (target) => new ResponsesReader(target),
};

function wireMedium(medium: Medium): Json {
  const { type, name } = medium;
  const url = dataURL(medium);
  return type === "pdf"
    ? { type: "input_file", filename: name, file_data: url }
    : { type: "input_image", image_url: url };
}

function assistantItems(message: Message, target: Target): Json[] {
  const calls = wireCalls(message, target.dialect).map(({ id, ...call }) => ({
    type: "function_call",
    call_id: id,
    ...call,
  }));
  const stored = replayFor(message, target)?.items ?? [];
  const last = stored.findLastIndex(({ type }) => type !== "reasoning");
  if (last === -1 || stored.filter(({ type }) => type === "function_call").length !== calls.length) {
    return [...(message.content ? [{ role: "assistant", content: message.content }] : []), ...calls];
  }
  // Reasoning is refused without its blob, or with nothing after it.
  const wanted = target.dialect.replayReasoning !== "none";
  const items = stored.slice(0, last + 1);
  const kept = items.filter((item) => item.type !== "reasoning" || (wanted && item.encrypted_content));
  return kept.map((item) => ({
    ...item,
    ...(item.type === "function_call" && calls.shift()),
    // An id makes the vendor look for the reasoning that went with it.
    ...(kept.length < items.length && item.type !== "reasoning" && { id: undefined }),
  }));
}
