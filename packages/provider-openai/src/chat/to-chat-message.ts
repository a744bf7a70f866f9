import type { Message } from "@zq/core";
import type { ChatCompletionMessageParam } from "openai/resources/chat/completions";

export function toChatMessage(message: Message): ChatCompletionMessageParam[] {
  const { role, tool_calls, reasoning } = message;
  const content = message.content.toWellFormed();
  switch (role) {
    case "system":
    case "user":
      return [{ role, content }];
    case "assistant":
      return [{ role, content, ...(tool_calls && { tool_calls }), ...(reasoning && { reasoning_content: reasoning }) }];
    case "tool":
      return [{ role, content, tool_call_id: message.tool_call_id ?? "" }];
    case "notice":
      return [];
  }
}
