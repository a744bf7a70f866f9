import type { AssistantTurn, Message, ModelRequest, Provider, StreamChunk } from "@zq/core";

export type Collected = AssistantTurn & { vendor?: unknown; chunks: StreamChunk[] };

/** One whole response, joined as the engine joins it. */
export async function collect(provider: Provider, request: Partial<ModelRequest> = {}): Promise<Collected> {
  const chunks: StreamChunk[] = [];
  let text = "";
  let reasoning = "";
  for await (const chunk of provider.stream({ messages: [{ role: "user", content: "Hi" }], tools: [], ...request })) {
    chunks.push(chunk);
    if (chunk.retry) [text, reasoning] = ["", ""];
    if (chunk.wasReasoning) [text, reasoning] = ["", text];
    text += chunk.content ?? "";
    reasoning += chunk.reasoning ?? "";
  }
  const { toolCalls, usage = null, finishReason = null, vendor } = chunks.at(-1) ?? {};
  return { text, reasoning, toolCalls: toolCalls ?? [], usage, finishReason, vendor, chunks };
}

/** The messages that a response and the results of its calls add to a history. */
export function asHistory({ text, reasoning, toolCalls, vendor }: Collected): Message[] {
  const tool_calls = toolCalls.map(({ id, name, arguments: args }) => ({
    id,
    type: "function" as const,
    function: { name, arguments: JSON.stringify(args) },
  }));
  const stored: unknown = vendor && JSON.parse(JSON.stringify(vendor));
  return [
    { role: "assistant", content: text ?? "", reasoning: reasoning || undefined, tool_calls, vendor: stored },
    ...toolCalls.map(({ id }): Message => ({ role: "tool", content: "Result", tool_call_id: id })),
  ];
}

/** A `fetch` that takes a vendor's URL to the same path at a local endpoint. */
export function fetchAt(endpointURL: string): (url: string, init: RequestInit) => Promise<Response> {
  return (url, init) => fetch(new URL(url.replace(/^\w+:\/\/[^/]+/, ""), endpointURL), init);
}
