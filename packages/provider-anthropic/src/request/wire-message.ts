import type { Message } from "@zq/core";
import { type Json, type LoadedMessage, type Medium, object, parseJson, shortHash, wireName } from "@zq/core/provider";
import type { Profile } from "../vendors/profile.js";
import { replayOf, restoreBlocks } from "./replay.js";

/** One model at one endpoint. */
export interface Target {
  model: string;
  origin: string;
  profile: Profile;
}

/** One assistant message, or all that lies between two as one message of the user. Its `content` comes last. */
export function wireMessage(messages: LoadedMessage[], target: Target, prefix: string): Json {
  const [first] = messages;
  if (first?.role === "assistant") return { role: "assistant", content: assistantBlocks(first, target, prefix) };
  return { role: "user", content: messages.flatMap(userBlocks) };
}

function assistantBlocks(message: Message, { origin, profile }: Target, prefix: string): Json[] {
  const { replayReasoning, bindsThinking } = profile;
  const calls = (message.tool_calls ?? []).map(({ id, function: call }) => ({
    type: "tool_use",
    id: wireCallId(id),
    name: wireName(call.name),
    input: object(parseJson(call.arguments)),
  }));
  const replay = replayReasoning === "none" ? undefined : replayOf(message, origin);
  const holds = replay && (!bindsThinking || replay.prefix === prefix);
  const restored = holds ? restoreBlocks(replay, message, calls) : undefined;
  const blocks = (restored ?? [{ type: "text", text: message.content }, ...calls]).filter((block) => !isBlank(block));
  // A response that was cut may end in thinking, and the vendor refuses a message that does.
  while (isThinking(blocks.at(-1))) blocks.pop();
  if (replayReasoning !== "every" || blocks.some(isThinking)) return blocks;
  return [{ type: "thinking", thinking: message.reasoning ?? "", signature: "" }, ...blocks];
}

function userBlocks({ role, content, media = [], tool_call_id: callId = "" }: LoadedMessage): Json[] {
  const blocks = [{ type: "text", text: content }, ...media.map(wireMedium)].filter((block) => !isBlank(block));
  if (role !== "tool") return blocks;
  const result = { type: "tool_result", tool_use_id: wireCallId(callId) };
  // The engine starts the result of every failed call in this way.
  const failed = content.startsWith("Error: ") && { is_error: true };
  return [blocks.length > 0 ? { ...result, content: blocks, ...failed } : result];
}

function wireMedium({ type, name, mimeType, base64 }: Medium): Json {
  const source = { type: "base64", media_type: mimeType, data: base64 };
  return type === "pdf" ? { type: "document", title: name, source } : { type: "image", source };
}

/** Another vendor's ids may be like `functions.grep:0`. */
function wireCallId(id: string): string {
  return /^[\w-]{1,64}$/.test(id) ? id : shortHash(id);
}

function isBlank({ type, text }: Json): boolean {
  return type === "text" && !/\S/.test(String(text));
}

function isThinking(block: Json | undefined): boolean {
  return block?.type === "thinking" || block?.type === "redacted_thinking";
}
