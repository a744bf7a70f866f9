import { expect, it } from "vitest";
import { listen } from "../../../test/support/listen.js";
import { createClient } from "../src/index.js";

const send = (url) => createClient({ url, apiKey: "key" }).sessions.send("s", "hello", { idempotencyKey: "m1" });

it("calls an answer that breaks off temporary, so that the message is sent again under its key", async () => {
  const { url } = await listen((_, response) => {
    response.writeHead(202, { "content-length": "100" }).write('{"messageId"', () => response.socket.end());
  });
  await expect(send(url)).rejects.toMatchObject({ code: "network", temporary: true });
});

it("does not call a whole answer that is not JSON temporary", async () => {
  const { url } = await listen((_, response) => response.end("<html>"));
  await expect(send(url)).rejects.toMatchObject({ code: "http", temporary: false });
});
