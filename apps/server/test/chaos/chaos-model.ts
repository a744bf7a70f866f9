import { setTimeout as sleep } from "node:timers/promises";
import type { Message } from "@zq/core";
import { listen } from "../../../../test/support/listen.js";

function toolCall(id: string, name: string, args: object) {
  return { id: `${id}-${name}`, function: { name, arguments: JSON.stringify(args) } };
}

function jobCall(name: string, results: Message[]) {
  const calls = [
    toolCall(name, "run_shell", { command: `echo ${name} >> effects; sleep 0.1; echo ${name}` }),
    toolCall(name, "ask_user", { question: `Is ${name} right?` }),
  ];
  return calls[results.length];
}

/** It writes again after a kill has left the outcome unknown. */
function writeCall(name: string, results: Message[]) {
  if (results.some(({ content }) => !content?.includes("Outcome unknown"))) return undefined;
  // Five kills in a row can hit one write, and the engine stops a turn that repeats the very same call so often.
  const description = `Attempt ${results.length + 1}`;
  return toolCall(`${name}-${results.length}`, "write_file", {
    path: name,
    content: name,
    overwrite: true,
    description,
  });
}

/**
 * A model that goes by the conversation alone, so that any request can be repeated. For `job <name>` it runs a command
 * that writes the name to a log, asks a question, and reports. For `write <name>` it writes that file.
 */
export async function startChaosModel(): Promise<string> {
  const { url } = await listen(async (request, response, body) => {
    if (request.method === "GET") return response.end('{"data":[]}');
    const messages: Message[] = JSON.parse(body).messages;
    const orders = messages.map(({ role, content }) => role === "user" && content?.match(/^(job|write) .+/gm)?.at(-1));
    const start = orders.findLastIndex(Boolean);
    const [kind, name] = String(orders[start]).split(" ");
    const results = messages.slice(start).filter(({ role }) => role === "tool");
    const call = kind === "job" ? jobCall(name, results) : writeCall(name, results);
    const send = (delta: object, finish_reason: string | null = null) =>
      response.write(`data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`);
    response.writeHead(200, { "content-type": "text/event-stream" });
    send({ role: "assistant", content: `${name} ` });
    await sleep(50);
    if (call) send({ tool_calls: [{ index: 0, type: "function", ...call }] }, "tool_calls");
    else send({ content: "is done" }, "stop");
    response.end("data: [DONE]\n\n");
  });
  return `${url}/v1`;
}
