import { once } from "node:events";
import { createServer, get } from "node:http";
import { expect, it, onTestFinished } from "vitest";
import { Bus } from "./bus.js";
import { OpenStreams } from "./open-streams.js";

/** One stream over a real socket. `chunks` are those of the chunked encoding, so one for each write. */
async function connect() {
  const server = createServer().listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  const request = get(`http://127.0.0.1:${server.address().port}`);
  const stream = new OpenStreams(new Bus()).open("tenant", (await once(server, "request"))[1]);
  const [response] = await once(request, "response");
  const chunks = [];
  response.setEncoding("utf8").on("data", (chunk) => chunks.push(chunk));
  response.on("error", () => undefined);
  await once(response, "data");
  chunks.length = 0;
  return { stream, response, chunks };
}

it("writes the events of one tick together, and goes on with the next", async () => {
  const { stream, response, chunks } = await connect();
  stream.send({ type: "a" });
  stream.send({ type: "b", seq: 1 });
  await once(response, "data");
  stream.send({ type: "c" });
  await once(response, "data");
  expect(chunks).toEqual(['data: {"type":"a"}\n\nid: 1\ndata: {"type":"b","seq":1}\n\n', 'data: {"type":"c"}\n\n']);
});

it("delivers what was sent in the tick in which the stream ends", async () => {
  const { stream, response, chunks } = await connect();
  stream.send({ type: "last" });
  stream.end();
  stream.send({ type: "late" });
  await once(response, "end");
  expect(chunks).toEqual(['data: {"type":"last"}\n\n']);
});

it("keeps a reader through one event that is longer than the limit, and drops one that falls behind", async () => {
  const { stream, response, chunks } = await connect();
  stream.send({ type: "long", text: "长".repeat(6_000_000) });
  stream.send({ type: "next" });
  while (!chunks.at(-1)?.endsWith('"next"}\n\n')) await once(response, "data");
  expect(stream.closed).toBe(false);

  for (let count = 0; count < 8; count++) stream.send({ type: "long", text: "x".repeat(1_000_000) });
  expect(stream.closed).toBe(true);
});
