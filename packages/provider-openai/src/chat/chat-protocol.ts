import type { Message } from "@zq/core";
import type { Json } from "@zq/core/provider";
import type { Medium } from "../request/media.js";
import { type Protocol, replayFor, type Target } from "../request/protocol.js";
import { wireCalls } from "../request/wire-calls.js";
import { wireCallId } from "../request/wire-names.js";
import { ChatReader } from "./chat-reader.js";

/** Chat Completions. */
export const CHAT: Protocol = {
  route: "/chat/completions",
  historyField: "messages",
  fields: ({ dialect, effort }) => ({
    stream_options: dialect.noStreamOptions ? undefined : { include_usage: true },
    [dialect.maxTokensField]: dialect.maxOutputTokens,
    ...(dialect.effort === "off" && { reasoning_effort: "none" }),
    ...(!dialect.effort && dialect.reasoning(effort, dialect.thinking)),
  }),
  tool: (tool) => ({ type: "function", function: tool }),
  message(message, target) {
    const { role, content, tool_call_id: callId = "" } = message;
    if (role === "assistant") return [{ role, content, ...reasoning(message, target), ...calls(message, target) }];
    if (role === "tool") return [{ role, content, tool_call_id: wireCallId(callId, target.dialect) }];
    const media = message.media?.map(wireMedium) ?? [];
    if (media.length === 0) return [{ role, content }];
    return [{ role, content: content ? [{ type: "text", text: content }, ...media] : media }];
  },
  reader: (target, oneCall) => new ChatReader(target, oneCall),
};

function wireMedium({ type, name, url }: Medium): Json {
  return type === "pdf"
    ? { type: "file", file: { filename: name, file_data: url } }
    : { type: "image_url", image_url: { url } };
}

function reasoning(message: Message, target: Target): Json {
  const { replayReasoning } = target.dialect;
  const replay = replayFor(message, target);
  if (replayReasoning === "every") return { reasoning_content: message.reasoning ?? "" };
  if (replayReasoning === "none" || !replay) return {};
  return { ...(replay.field && { [replay.field]: message.reasoning }), reasoning_details: replay.details };
}

function calls(message: Message, target: Target): Json {
  const { foreignSignature: signature } = target.dialect;
  const extras = replayFor(message, target)?.extras;
  const sent = wireCalls(message, target.dialect).map(({ id, ...call }, index) => {
    // Gemini signs the first of parallel calls only.
    const standIn = signature && index === 0 ? { google: { thought_signature: signature } } : undefined;
    return { id, type: "function", function: call, extra_content: extras?.[index] ?? standIn };
  });
  return sent.length > 0 ? { tool_calls: sent } : {};
}
