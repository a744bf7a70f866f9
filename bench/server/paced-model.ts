import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

const TICK_MS = 5;
/** Each stream gets one delta in this many ticks: ten a second. */
const TICKS = 20;

export interface PacedModel {
  url: string;
  /** Streams are silent while this is set, so that all of them can be opened first. */
  paused: boolean;
  close(): void;
}

/**
 * To the message `stream` it answers without end, each delta holding the time at which it was sent. To any other it
 * answers with a `write_file`, and to that call's result with one word.
 */
export async function startPacedModel(): Promise<PacedModel> {
  const groups = Array.from({ length: TICKS }, () => new Set<ServerResponse>());
  let opened = 0;
  const server = createServer(async (request, response) => {
    if (request.method === "GET") return void response.end('{"data":[]}');
    const last = (JSON.parse(await text(request)) as { messages: { role: string; content: string }[] }).messages.at(-1);
    response.writeHead(200, { "content-type": "text/event-stream" });
    if (last?.role === "user" && last.content.endsWith("stream")) {
      const group = groups[opened++ % TICKS]?.add(response);
      return void response.on("close", () => group?.delete(response));
    }
    const write = { name: "write_file", arguments: JSON.stringify({ path: `note-${opened++}.txt`, content: "A" }) };
    const call = { tool_calls: [{ index: 0, id: "call", type: "function", function: write }] };
    response.end(
      `${last?.role === "tool" ? chunk({ content: "Done" }, "stop") : chunk(call, "tool_calls")}data: [DONE]\n\n`,
    );
  });
  await once(server.listen(0, "127.0.0.1", 4096), "listening");
  const started = performance.now();
  let ticks = 0;
  const timer = setInterval(() => {
    // Ticks that were missed are made up for, so that a busy machine does not lighten the load.
    for (; ticks < (performance.now() - started) / TICK_MS; ticks++) {
      if (model.paused) continue;
      for (const response of groups[ticks % TICKS] ?? [])
        response.write(chunk({ content: `@${performance.now().toFixed(1)} ` }));
    }
  }, TICK_MS);
  const model: PacedModel = {
    paused: true,
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    close() {
      clearInterval(timer);
      server.close().closeAllConnections();
    },
  };
  return model;
}

function chunk(delta: object, finish_reason: string | null = null): string {
  return `data: ${JSON.stringify({ choices: [{ index: 0, delta, finish_reason }] })}\n\n`;
}
