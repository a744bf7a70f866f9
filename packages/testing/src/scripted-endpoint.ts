import type { IncomingHttpHeaders, IncomingMessage, ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { errorMessage, type Message, type ToolSchema } from "@zq/core";
import { messageEvents } from "./message-events.js";
import { argumentText, pieces, Script, type ScriptedReply, type ScriptedStep } from "./script.js";

/** A request as the endpoint received it. */
export interface ChatRequest {
  path: string;
  headers: IncomingHttpHeaders;
  /** The body as it was sent. */
  raw: string;
  body: { model: string; messages: Message[]; tools?: ToolSchema[]; [field: string]: unknown };
}

export interface EndpointReply extends ScriptedReply {
  /** Answers with this HTTP error. */
  error?: { status: number; body?: unknown; headers?: Record<string, string> };
  /** Sends these JSON payloads as the stream's events, as from a recording. */
  events?: readonly string[];
  /** Ends the stream before its finish reason. */
  cut?: boolean;
}

export interface ScriptedEndpoint {
  /** The base URL, ending in `/v1`. */
  url: string;
  requests: readonly ChatRequest[];
  /** Throws if a request had no step, a step threw, or a step was never requested. */
  assertDone(): void;
  close(): Promise<void>;
}

/**
 * Serves a script on loopback, as Chat Completions and, at `/v1/messages`, as Anthropic's Messages API.
 * `GET /v1/models` lists `models` and takes no step.
 */
export async function startScriptedEndpoint(
  steps: readonly ScriptedStep<ChatRequest, EndpointReply>[],
  { models = ["scripted"] }: { models?: string[] } = {},
): Promise<ScriptedEndpoint> {
  const { createServer } = await import("node:http");
  const script = new Script(steps);
  const server = createServer(async (request, response) => {
    try {
      const [path = ""] = (request.url ?? "").split("?");
      if (request.method !== "GET") send(response, await script.reply(await read(request)), path.endsWith("/messages"));
      else if (path !== "/v1/models") sendJson(response, 404, { error: { message: "Not found" } });
      else sendJson(response, 200, { object: "list", data: models.map((id) => ({ id, object: "model" })) });
    } catch (error) {
      sendJson(response, 400, { error: { message: errorMessage(error) } });
    }
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests: script.requests,
    assertDone: () => script.assertDone(),
    close: () => new Promise((resolve) => server.close(() => resolve()).closeAllConnections()),
  };
}

async function read(request: IncomingMessage): Promise<ChatRequest> {
  let raw = "";
  for await (const part of request.setEncoding("utf8")) raw += part;
  return { path: request.url ?? "", headers: request.headers, raw, body: JSON.parse(raw) };
}

function sendJson(response: ServerResponse, status: number, body: unknown, headers?: Record<string, string>): void {
  response.writeHead(status, { "content-type": "application/json", ...headers });
  response.end(typeof body === "string" ? body : JSON.stringify(body));
}

function send(response: ServerResponse, reply: EndpointReply, asMessages: boolean): void {
  if (reply.error) {
    const { status, body = { error: { message: `Scripted error ${status}` } }, headers } = reply.error;
    sendJson(response, status, body, headers);
    return;
  }
  response.writeHead(200, { "content-type": "text/event-stream" });
  const events = reply.events ?? (asMessages ? messageEvents(reply, !reply.hang && !reply.cut) : chatEvents(reply));
  response.write(events.map((event) => `${asMessages ? eventName(event) : ""}data: ${event}\n\n`).join(""));
  if (!reply.hang) response.end(reply.cut || asMessages ? undefined : "data: [DONE]\n\n");
}

/** In the Messages API, a payload's `type` is also its event's name. */
function eventName(payload: string): string {
  return `event: ${JSON.parse(payload).type}\n`;
}

function chatEvents({ reasoning, text, toolCalls = [], finishReason, usage, hang, cut }: EndpointReply): string[] {
  const deltas = [
    { role: "assistant" },
    ...pieces(reasoning).map((part) => ({ reasoning_content: part })),
    ...pieces(text).map((content) => ({ content })),
    ...toolCalls.flatMap(({ id, name, arguments: args }, index) => [
      { tool_calls: [{ index, id, type: "function", function: { name, arguments: "" } }] },
      ...pieces(argumentText(args)).map((part) => ({ tool_calls: [{ index, function: { arguments: part } }] })),
    ]),
  ];
  const chunks: object[] = deltas.map((delta) => ({ choices: [{ index: 0, delta, finish_reason: null }] }));
  if (!hang && !cut) {
    const { input = 10, output = 5, cacheRead = 0 } = usage ?? {};
    const counts = { prompt_tokens: input, completion_tokens: output, total_tokens: input + output };
    chunks.push(
      { choices: [{ index: 0, delta: {}, finish_reason: finishReason }] },
      { choices: [], usage: { ...counts, prompt_tokens_details: { cached_tokens: cacheRead } } },
    );
  }
  return chunks.map((chunk) => JSON.stringify({ id: "scripted", object: "chat.completion.chunk", ...chunk }));
}
