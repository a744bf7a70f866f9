import type { Message } from "@zq/core";
import type { Json, Medium } from "@zq/core/provider";
import { dataURL, type Protocol, replayFor, type Target } from "../request/protocol.js";
import { wireCallId, wireCalls } from "../request/wire-calls.js";
import { ChatReader } from "./chat-reader.js";

/** Chat Completions. */
export const CHAT: Protocol = {
  route: "/chat/completions",
  historyField: "messages",
  fields: ({ dialect, effort }) => ({
    stream_options: dialect.noStreamOptions ? undefined : { include_usage: true },
    [dialect.maxTokensField]: dialect.maxOutputTokens,
    cache_control: dialect.caching === "control" ? { type: "ephemeral" } : undefined,
    ...dialect.fields,
    ...(dialect.effort === "off" && { reasoning_effort: "none" }),
    ...(!dialect.effort &&
      (effort === "none" ? dialect.reasoning(undefined, false) : dialect.reasoning(effort, dialect.thinking))),
  }),
  tool: (tool) => ({ type: "function", function: tool }),
  message(message, target, prefix) {
    const { role, content, tool_call_id: callId = "" } = message;
    if (role === "assistant")
      return [{ role, content, ...reasoning(message, target, prefix), ...calls(message, target) }];
    if (role === "tool") return [{ role, content, tool_call_id: wireCallId(callId, target.dialect) }];
    const media = message.media?.map(wireMedium) ?? [];
    if (media.length === 0) return [{ role, content }];
    return [{ role, content: content ? [{ type: "text", text: content }, ...media] : media }];
  },
  reader: (target, oneCall) => new ChatReader(target, oneCall),
};

function wireMedium(medium: Medium): Json {
  const { type, name } = medium;
  const url = dataURL(medium);
  return type === "pdf"
    ? { type: "file", file: { filename: name, file_data: url } }
    : { type: "image_url", image_url: { url } };
}

function reasoning(message: Message, target: Target, prefix: string): Json {
  const { replayReasoning, replayThinkTags, bindsThinking } = target.dialect;
  const replay = replayFor(message, target);
  if (replayReasoning === "every") return { reasoning_content: message.reasoning ?? "" };
  if (replayReasoning === "none") return {};
  if (replayThinkTags && message.reasoning && !replay?.field && !replay?.details) {
    return { content: `<think>${message.reasoning}</think>\n\n${message.content}` };
  }
  if (!replay || (bindsThinking && replay.prefix !== prefix)) return {};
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
