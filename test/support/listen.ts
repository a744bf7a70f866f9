import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo, LookupFunction } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";

export interface Listener {
  url: string;
  port: number;
  server: Server;
  requests: IncomingMessage[];
}

/** An HTTP server on loopback, closed when the test ends. */
export async function listen(
  answer: (request: IncomingMessage, response: ServerResponse, body: string) => unknown,
): Promise<Listener> {
  const requests: IncomingMessage[] = [];
  const server = createServer(async (request, response) => {
    requests.push(request);
    answer(request, response, await text(request));
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, port, server, requests };
}

/** A resolver that knows these IPv4 names and no others. */
export function resolver(names: Record<string, string>): LookupFunction {
  return (host, { all }, done) => {
    const address = names[host];
    if (!address) done(Object.assign(new Error(`getaddrinfo ENOTFOUND ${host}`), { code: "ENOTFOUND" }), "");
    else process.nextTick(done, null, all ? [{ address, family: 4 }] : address, 4);
  };
}
