import type { IncomingMessage, ServerResponse } from "node:http";
import type { Message, ToolSchema } from "@zq/core";
import { type Listener, listen } from "./listen.js";

type WireMessage = Message & { reasoning_content?: string };

export interface StrictRequest {
  messages: WireMessage[];
  tools?: ToolSchema[];
  raw: string;
}

export interface StrictReply {
  text?: string;
  calls?: [name: string, args: object][];
}

/** Unlike the engine's estimate, so that the two cannot agree by construction. */
function countTokens(raw: string): number {
  return Math.ceil(Buffer.byteLength(raw) / 3);
}

/** The first of the vendors' rules that a Chat Completions history breaks. */
export function historyProblem({ messages, tools }: StrictRequest): string | undefined {
  const open = new Set<string>();
  const seen = new Set<string>();
  for (const { role, content, tool_calls: calls = [], tool_call_id: id = "", reasoning_content } of messages) {
    if (!content.isWellFormed()) return "a lone surrogate";
    if (role === "tool" && !open.delete(id)) return "a result without its call";
    if (role !== "tool" && open.size > 0) return "a call without its result";
    if (!content && calls.length === 0) return "an empty message";
    if (role === "assistant" && tools && reasoning_content === undefined) return "no reasoning_content";
    for (const call of calls) {
      if (seen.has(call.id)) return "a repeated id";
      JSON.parse(call.function.arguments);
      seen.add(call.id);
      open.add(call.id);
    }
  }
  if (messages[1]?.role !== "user") return "no user message first";
  return open.size > 0 || messages.at(-1)?.role === "assistant" ? "nothing to answer" : undefined;
}

/** An endpoint that lists its window, and refuses a request that is over it or breaks a rule. */
export async function strictEndpoint(
  window: number,
  answer: (request: StrictRequest) => StrictReply,
): Promise<Listener & { rejected: string[] }> {
  const rejected: string[] = [];
  let responses = 0;
  const listener = await listen(({ method }: IncomingMessage, response: ServerResponse, raw: string) => {
    if (method === "GET") return response.end(JSON.stringify({ data: [{ id: "strict", max_model_len: window }] }));
    const request: StrictRequest = { ...JSON.parse(raw), raw };
    const tokens = countTokens(raw);
    const problem =
      tokens > window ? `This model's maximum context length is ${window} tokens` : historyProblem(request);
    if (problem) {
      rejected.push(problem);
      return response.writeHead(400).end(JSON.stringify({ error: { message: problem } }));
    }
    const { text, calls = [] } = answer(request);
    const tool_calls = calls.map(([name, args], index) => ({
      index,
      id: `call_${responses}_${index}`,
      function: { name, arguments: JSON.stringify(args) },
    }));
    const delta = { content: text, reasoning_content: `Thought ${responses++}.`, tool_calls };
    const usage = { prompt_tokens: tokens, completion_tokens: countTokens(JSON.stringify(delta)) };
    const event = JSON.stringify({ choices: [{ delta, finish_reason: "stop" }], usage });
    return response.writeHead(200, { "content-type": "text/event-stream" }).end(`data: ${event}\n\ndata: [DONE]\n\n`);
  });
  return { ...listener, rejected };
}
