// A stdio server with the faults that real ones have, which the SDK's own server would refuse to commit.
import { spawn } from "node:child_process";
import { createInterface } from "node:readline";

const send = (message) => console.log(JSON.stringify({ jsonrpc: "2.0", ...message }));
const text = (value) => ({ content: [{ type: "text", text: String(value) }] });
const tool = (name, more) => ({ name, inputSchema: { type: "object" }, ...more });
const cancelled = [];
let misses = 0;
const pages = {
  first: {
    tools: ["pids", "silent", "slow", "cancelled", "grow", "crash", "env", "missing"].map((name) => tool(name)),
    nextCursor: "2",
  },
  2: {
    tools: [
      tool("a.b"),
      tool("a_b"),
      tool("x".repeat(100)),
      tool("structured", { outputSchema: { type: "nonsense" } }),
      tool("python", { inputSchema: { properties: { word: { type: "string", pattern: "(?i)^yes$" } } } }),
      tool("broken", { inputSchema: { type: "object", required: 5 } }),
    ],
    nextCursor: "2",
  },
};
const calls = {
  pids: () => text(`${process.pid} ${spawn("sleep", ["600"], { stdio: "ignore" }).pid}`),
  silent: () => new Promise(() => undefined),
  async slow({ _meta }) {
    for (let progress = 1; progress <= 8; progress++) {
      await new Promise((resolve) => setTimeout(resolve, 300));
      send({ method: "notifications/progress", params: { progressToken: _meta.progressToken, progress, total: 8 } });
    }
    await new Promise((resolve) => setTimeout(resolve, 50));
    return text("done");
  },
  cancelled: () => text(cancelled.length),
  grow() {
    pages.first.tools = [...pages.first.tools.filter(({ name }) => name !== "grow"), tool("grown")];
    send({ method: "notifications/tools/list_changed" });
    return text("ok");
  },
  crash: () => new Promise(() => process.stderr.write("out of luck", () => process.exit(3))),
  python: ({ arguments: { result = text(process.cwd()) } }) => result,
  env: () => text(JSON.stringify(process.env)),
  structured: () => ({ content: [], structuredContent: { answer: 42 } }),
};

console.log("Starting up");
process.stderr.write("noise\n".repeat(100_000));
createInterface({ input: process.stdin }).on("line", async (line) => {
  const { id, method, params } = JSON.parse(line);
  const serverInfo = { name: "quirky", version: "1" };
  if (method === "initialize")
    send({ id, result: { protocolVersion: "2025-06-18", capabilities: { tools: {} }, serverInfo } });
  if (method === "tools/list") send({ id, result: pages[params?.cursor ?? "first"] });
  if (params?.name === "missing") return send({ id, error: { code: 404, message: `No such page (${++misses})` } });
  if (method === "tools/call") send({ id, result: await (calls[params.name]?.(params) ?? text(params.name)) });
  if (method === "notifications/cancelled") cancelled.push(params.requestId);
});
