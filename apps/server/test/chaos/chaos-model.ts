import { setTimeout as sleep } from "node:timers/promises";
import type { Message } from "@zq/core";
import { listen } from "../../../../test/support/listen.js";

/**
 * A model that goes by the conversation alone, so that any request can be repeated. For `job <name>` it runs a command
 * that writes the name to a log, asks a question, and reports.
 */
export async function startChaosModel(): Promise<string> {
  const { url } = await listen(async (request, response, body) => {
    if (request.method === "GET") return response.end('{"data":[]}');
    const messages: Message[] = JSON.parse(body).messages;
    const names = messages.map(({ role, content }) => role === "user" && content?.match(/(?<=^job ).+/gm)?.at(-1));
    const start = names.findLastIndex(Boolean);
    const name = names[start];
    const calls = [
      { name: "run_shell", arguments: JSON.stringify({ command: `echo ${name} >> effects; sleep 0.1; echo ${name}` }) },
      { name: "ask_user", arguments: JSON.stringify({ question: `Is ${name} right?` }) },
    ];
    const call = calls[messages.slice(start).filter(({ role }) => role === "tool").length];
    const send = (delta: object, finish_reason: string | null = null) =>
      response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    send({ role: "assistant", content: `${name} ` });
    await sleep(50);
    if (call)
      send({ tool_calls: [{ index: 0, id: `${name}-${call.name}`, type: "function", function: call }] }, "tool_calls");
    else send({ content: "is done" }, "stop");
    response.end("data: [DONE]\n\n");
  });
  return `${url}/v1`;
}
