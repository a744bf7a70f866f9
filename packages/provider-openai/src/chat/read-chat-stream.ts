import { AgentError, parseToolCall, type StreamChunk, type TokenUsage } from "@zq/core";
import type { ChatCompletionChunk } from "openai/resources/chat/completions";

const EMPTY: StreamChunk = { content: null, reasoning: null, toolCalls: null, usage: null, finishReason: null };

export async function* readChatStream(chunks: AsyncIterable<ChatCompletionChunk>): AsyncGenerator<StreamChunk, void> {
  const calls = new Map<number, { id: string; name: string; text: string }>();
  let usage: TokenUsage | null = null;
  let finishReason: string | null = null;
  for await (const chunk of chunks) {
    if (chunk.usage) {
      const { prompt_tokens: input, completion_tokens: output, prompt_tokens_details: details } = chunk.usage;
      usage = { input, output, cacheRead: details?.cached_tokens ?? 0, cacheWrite: 0 };
    }
    const choice = chunk.choices?.[0];
    finishReason = choice?.finish_reason ?? finishReason;
    const delta: ChatCompletionChunk.Choice.Delta & { reasoning_content?: string } = choice?.delta ?? {};
    for (const { index, id, function: part } of delta.tool_calls ?? []) {
      const call = calls.get(index) ?? { id: "", name: "", text: "" };
      calls.set(index, {
        id: call.id || id || "",
        name: call.name || part?.name || "",
        text: call.text + (part?.arguments ?? ""),
      });
    }
    if (delta.content || delta.reasoning_content) {
      yield { ...EMPTY, content: delta.content || null, reasoning: delta.reasoning_content || null };
    }
  }
  // The SDK ends a cut stream without throwing.
  if (!finishReason) throw new AgentError("cut_response", "The model's response ended early. Try again.");
  const toolCalls = [...calls.values()].map(({ id, name, text }) => parseToolCall(id, name, text));
  yield { ...EMPTY, toolCalls: toolCalls.length > 0 ? toolCalls : null, usage, finishReason };
}
