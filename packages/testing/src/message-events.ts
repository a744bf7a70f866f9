import { argumentText, pieces, type ScriptedReply } from "./script.js";

const STOP_REASONS: Record<string, string> = { stop: "end_turn", tool_calls: "tool_use", length: "max_tokens" };

/** A reply as the events of Anthropic's Messages API. One that is not `whole` lacks its stop reason. */
export function messageEvents(reply: ScriptedReply, whole: boolean): string[] {
  const { reasoning, text, toolCalls = [], finishReason = "stop" } = reply;
  const { input = 10, output = 5, cacheRead = 0, cacheWrite = 0 } = reply.usage ?? {};
  const blocks: [start: object, deltas: object[]][] = [];
  if (reasoning) {
    const deltas = pieces(reasoning).map((thinking) => ({ type: "thinking_delta", thinking }));
    blocks.push([{ type: "thinking", thinking: "" }, [...deltas, { type: "signature_delta", signature: "scripted" }]]);
  }
  if (text) blocks.push([{ type: "text", text: "" }, pieces(text).map((part) => ({ type: "text_delta", text: part }))]);
  for (const { id, name, arguments: args } of toolCalls) {
    const deltas = pieces(argumentText(args)).map((partial_json) => ({ type: "input_json_delta", partial_json }));
    blocks.push([{ type: "tool_use", id, name, input: {} }, deltas]);
  }
  const cached = { cache_read_input_tokens: cacheRead, cache_creation_input_tokens: cacheWrite };
  const usage = { input_tokens: input - cacheRead - cacheWrite, ...cached };
  const events: object[] = [
    { type: "message_start", message: { id: "scripted", type: "message", role: "assistant", content: [], usage } },
    ...blocks.flatMap(([content_block, deltas], index) => [
      { type: "content_block_start", index, content_block },
      ...deltas.map((delta) => ({ type: "content_block_delta", index, delta })),
      { type: "content_block_stop", index },
    ]),
  ];
  if (whole) {
    const delta = { stop_reason: STOP_REASONS[finishReason] ?? finishReason };
    events.push({ type: "message_delta", delta, usage: { output_tokens: output } }, { type: "message_stop" });
  }
  return events.map((event) => JSON.stringify(event));
}
