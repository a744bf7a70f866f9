import { expect, it } from "vitest";
import { listen } from "../../../test/support/listen.js";
import { connect } from "./connect.js";

/** A server that is its own authorisation server, and whose refresh tokens are good for one use. */
async function guardedServer() {
  const seen = { generation: 0, expired: false, refreshes: 0 };
  const { url } = await listen((request, response, body) => {
    const json = (value, status = 200) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
    const form = new URLSearchParams(body);
    if (request.url === "/register") return json({ ...JSON.parse(body), client_id: "c" }, 201);
    if (request.url === "/token") {
      if (form.has("refresh_token") && form.get("refresh_token") !== `r${seen.generation}`)
        return json({ error: "invalid_grant" }, 400);
      if (form.has("refresh_token")) seen.refreshes++;
      Object.assign(seen, { generation: seen.generation + 1, expired: false });
      return json({ token_type: "Bearer", access_token: `a${seen.generation}`, refresh_token: `r${seen.generation}` });
    }
    if (request.url !== "/mcp" || request.method !== "POST") return json({}, request.url === "/mcp" ? 405 : 404);
    if (seen.expired || request.headers.authorization !== `Bearer a${seen.generation}`) return json({}, 401);
    const { id, method } = JSON.parse(body);
    const result = {
      initialize: {
        protocolVersion: "2025-06-18",
        capabilities: { tools: {} },
        serverInfo: { name: "s", version: "1" },
      },
      "tools/list": { tools: [{ name: "who" }] },
      "tools/call": { content: [{ type: "text", text: "you" }] },
    }[method];
    return result ? json({ jsonrpc: "2.0", id, result }) : response.writeHead(202).end();
  });
  return { url: `${url}/mcp`, seen };
}

function sharedStore() {
  let text: string;
  let free = Promise.resolve();
  return {
    load: () => text,
    async save(_, given) {
      text = given;
    },
    lock: () =>
      new Promise((acquired) => {
        free = free.then(() => new Promise(acquired));
      }),
  };
}

it("signs in once, turns a forged callback away, and refreshes once for two clients", async () => {
  const { url, seen } = await guardedServer();
  const authStore = sharedStore();
  const first = await connect({ url }, { authStore });
  expect(first.state.status).toBe("failed");
  await first.manager.login("s", async (page) => {
    const query = new URL(page).searchParams;
    expect((await fetch(`${query.get("redirect_uri")}?code=forged&state=wrong`)).status).toBe(400);
    await fetch(`${query.get("redirect_uri")}?code=good&state=${query.get("state")}`);
  });
  const second = await connect({ url }, { authStore });
  seen.expired = true;
  const results = await Promise.all([first.call("who"), second.call("who")]);
  expect(results.map(({ content }) => content)).toEqual(["you", "you"]);
  expect(seen.refreshes).toBe(1);
});
