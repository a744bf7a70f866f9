import type { AddressInfo } from "node:net";
import { AgentError } from "@zq/core";

const SIGN_IN_TIMEOUT_MS = 300_000;

export interface CallbackListener {
  url: string;
  /** The query of the callback that carries this `state`. Any other is turned away. */
  expect(state: string): Promise<URLSearchParams>;
  close(): void;
}

/** Receives the browser's redirect on loopback. */
export async function listenForCallback(port = 0): Promise<CallbackListener> {
  let waiting: { state: string; settle(outcome: URLSearchParams | Error): void } | undefined;
  const server = process.getBuiltinModule("node:http").createServer((request, response) => {
    const query = new URLSearchParams(request.url?.split("?")[1]);
    const expected = waiting !== undefined && query.get("state") === waiting.state;
    response.writeHead(expected ? 200 : 400, { "content-type": "text/plain; charset=utf-8", connection: "close" });
    response.end(expected ? "You can close this page and go back to zqagent." : "zqagent did not ask for this.");
    if (expected) waiting?.settle(query);
  });
  await new Promise<void>((resolve, reject) => server.on("error", reject).listen(port, "127.0.0.1", resolve));
  server.unref();
  const unfinished = new AgentError("mcp_auth", "The sign-in was not finished in time. Start it again.");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/callback`,
    expect: (state) =>
      new Promise((resolve, reject) => {
        waiting?.settle(unfinished);
        const settle = (outcome: URLSearchParams | Error): void => {
          clearTimeout(timer);
          waiting = undefined;
          if (outcome instanceof Error) reject(outcome);
          else resolve(outcome);
        };
        const timer = setTimeout(settle, SIGN_IN_TIMEOUT_MS, unfinished);
        waiting = { state, settle };
      }),
    close() {
      waiting?.settle(unfinished);
      server.close();
    },
  };
}
